export type GuardsEvent =
  /** Someone wrote the guards file. */
  | { type: 'guards/changed' }
  /** The user wants a guard drafted from this rule or correction. */
  | { type: 'guards/draft-wanted'; entryId: string };

export type GuardsEffect = never;
