import type { Note } from './prompts.ts';

/** What a conversation has been given of the notes, and how the next change can reach it. */
export type Delivery =
  /** Its opening has not been asked for yet, and will bring all the notes. */
  | { phase: 'unopened' }
  | {
      /**
       * `built`: no request has carried the opening yet, so it can still be built again.
       * `reopening`: a new opening is about to be asked for, and changes wait for it.
       * `running`: changes ride on a prompt or a tool result.
       */
      phase: 'built' | 'reopening' | 'running';
      given: Note[];
      unconfirmed?: Unconfirmed;
    };

/** What the conversation will have been given once Claude Code applies the answer with this receipt. */
export interface Unconfirmed {
  receipt: string;
  given: Note[];
  isOnPrompt?: boolean;
}

/** The copy of `given` on disk. One that was `loaded` for a resumed conversation takes effect at its next prompt. */
export interface StoredGiven {
  state: 'loaded' | 'saved';
  given: Note[];
}

/** An event whose answer waits for the notes. */
export interface HeldEvent {
  eventId: number;
  type: 'opening' | 'prompt';
}

export function givenOf(delivery: Delivery): Note[] {
  return delivery.phase === 'unopened' ? [] : delivery.given;
}
