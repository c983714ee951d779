import type { DraftScope } from './events.ts';
import type { Guard } from './guard.ts';
import type { PastCall, PastHit } from './history.ts';

export interface GuardsState {
  /** As last read. They stay in force while the file is unreadable. */
  guards: Guard[];
  problem?: string;
  /** The events of the calls that wait for a decision. */
  judging: number[];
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
  hits: 0,
  recentHits: [],
  unsavedCalls: [],
  draftQueue: [],
  isDrafting: false,
  revision: 0,
};
