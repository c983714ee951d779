/** What the handoff says to other features, and what they and the review view may ask of it. */
export type HandoffEvent =
  /** A summary of this conversation is about to be written. */
  | { type: 'handoff/started'; kind: 'automatic' | 'forced' | 'preview' | 'away' | 'mid-turn' }
  /** The handoff that covers `fromSessionId` is in place: its first request comes next. */
  | { type: 'handoff/delivered'; fromSessionId: string; route: 'clear' | 'in-place' }
  /** Write and store a summary, and clear nothing. `away-ready` or `away-failed` follows. */
  | { type: 'handoff/away-wanted' }
  /** Also comes, with `isRestored`, when a conversation with an unused away summary is resumed. */
  | { type: 'handoff/away-ready'; recordId: string; handoffTokens: number; isRestored: boolean }
  | { type: 'handoff/away-failed'; reason: string }
  /** Abandons the away summary, whether it is being written or is stored. */
  | { type: 'handoff/away-discarded' }
  /** Delivers a stored handoff to this conversation. `handoff/delivered` or `handoff/use-failed` follows. */
  | { type: 'handoff/use'; recordId: string }
  | { type: 'handoff/use-failed'; recordId: string };

export type HandoffEffect = never;
