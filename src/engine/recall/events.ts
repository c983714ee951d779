/** Both come from a key in the Conversations tab. */
export type RecallEvent = { type: 'recall/reopen-wanted'; sessionId: string } | { type: 'recall/quoted'; text: string };

export type RecallEffect =
  | { type: 'recall/reopen'; sessionId: string }
  | { type: 'recall/add-to-draft'; text: string }
  /** Tells a `ctx search` that the model runs what it may read. */
  | { type: 'recall/publish-scope' };
