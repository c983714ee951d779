export type PromotionEvent = never;

export type PromotionEffect = never;
