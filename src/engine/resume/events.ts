/** The handoff that can stand in for a large conversation whose cache is cold. */
export interface HandoffOffer {
  tokens: number;
  /** Set for an away summary that is stored already. Otherwise the handoff is put together when it is chosen. */
  awayId?: string;
}

/** A branch's last piece of work, by its newest part. Its text is plain and redacted. */
export interface LeftOff {
  sessionId: string;
  goal: string;
  nextStep?: string;
  lastActiveMs: number;
  contextTokens?: number;
  /** The latest moment until which its last request can have kept it cached. */
  coldAtMs: number;
  handoff?: HandoffOffer;
}

export type ResumeEvent =
  | { type: 'resume/found'; leftOff: LeftOff | undefined }
  /** In `ctx resume`, the user chose to start this launch from that conversation's handoff. */
  | { type: 'resume/handoff-picked'; sessionId: string }
  | { type: 'resume/prepared'; recordId: string }
  | { type: 'resume/failed'; detail: string };

export type ResumeEffect =
  /** `resume/found` follows. Several that come close together are answered once. */
  | { type: 'resume/look' }
  /** Stores the conversation's handoff. `resume/prepared` or `resume/failed` follows. */
  | { type: 'resume/prepare'; sessionId: string }
  /** Opens the whole conversation. Its away summary, which the user has just passed over, is not offered again. */
  | { type: 'resume/reopen'; sessionId: string; awayId?: string };
