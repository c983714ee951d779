import type { DraftScope } from './events.ts';
import type { Guard } from './guard.ts';
import type { PastCall, PastHit } from './history.ts';

export interface GuardsState {
  /** As last read. They stay in force while the file is unreadable. */
  guards: Guard[];
  problem?: string;
  /** The calls that wait for a decision. */
  judging: { eventId: number; callId: string }[];
  /** The newest calls that were denied. A result for one shows that the answer came too late. */
  deniedCallIds: string[];
  /** Hits since launch, and the newest few of them. */
  hits: number;
  recentHits: PastHit[];
  unsavedCalls: PastCall[];
  /** The first is being carried out. */
  draftQueue: DraftScope[];
  isDrafting: boolean;
  /** Grows when stored guards or hits change. */
  revision: number;
}

export interface GuardsView extends Pick<GuardsState, 'problem' | 'hits' | 'recentHits' | 'isDrafting' | 'revision'> {
  on: number;
  waiting: number;
}

export const initialGuardsState: GuardsState = {
  guards: [],
  judging: [],
  deniedCallIds: [],
  hits: 0,
  recentHits: [],
  unsavedCalls: [],
  draftQueue: [],
  isDrafting: false,
  revision: 0,
};
