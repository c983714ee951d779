export type PromotionEvent =
  | { type: 'promotion/counted'; waiting: number }
  /** The review view found another number of offers than the pane shows. */
  | { type: 'promotion/outdated' };

export type PromotionEffect = { type: 'promotion/count' };
