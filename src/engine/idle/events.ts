export type IdleEvent = never;

export type IdleEffect = never;
