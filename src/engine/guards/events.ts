export type GuardsEvent = never;

export type GuardsEffect = never;
