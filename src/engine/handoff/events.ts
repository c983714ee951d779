import type { ModelFailure } from '../ledger/request.ts';
import type { Chain, MessageChoice } from './content/chain.ts';
import type { Facts } from './content/facts.ts';
import type { HandoffRecord, Kind } from './content/record.ts';

export type HandoffEvent = SharedEvent | RunnerEvent;

/** Why a handoff cannot go in place. */
export type InPlaceObstacle = 'unheard' | 'policy' | 'no-compaction';

/** Why a handoff cannot go by a clear. */
export type ClearObstacle =
  | 'unheard'
  | 'no-command'
  | 'no-way-back'
  | 'setting'
  | 'enter-rebound'
  | 'agents-view'
  | 'plan-wait'
  | 'plan'
  | 'agent'
  | 'skill'
  | 'tool'
  | 'compaction-hook'
  | 'interrupted'
  | 'turn'
  | 'draft';

export interface NoRoute {
  inPlace: InPlaceObstacle;
  clear: ClearObstacle;
}

/** Why a summary, or its delivery, failed. */
export type Failure = ModelFailure | 'incomplete' | 'storage' | 'delivery';

/** What the handoff says to other features, and what they and the review view may ask of it. */
type SharedEvent =
  /** A summary of this conversation is about to be written. */
  | { type: 'handoff/started'; kind: Kind }
  /** The handoff that covers `fromSessionId` is in place: its first request comes next. */
  | { type: 'handoff/delivered'; fromSessionId: string; route: 'clear' | 'in-place' }
  /** Write and store a summary, and clear nothing. `away-ready` or `away-failed` follows. */
  | { type: 'handoff/away-wanted' }
  /** Also comes, with `isRestored`, when a conversation with an unused away summary is resumed, and unasked at a plan limit. */
  | {
      type: 'handoff/away-ready';
      recordId: string;
      handoffTokens: number;
      isRestored: boolean;
      isBeforePlanLimit?: boolean;
    }
  | { type: 'handoff/away-failed'; reason: string }
  /** Abandons the away summary, whether it is being written or is stored. */
  | { type: 'handoff/away-discarded' }
  /** Delivers a stored handoff to this conversation. `handoff/delivered` or `handoff/use-failed` follows. */
  | { type: 'handoff/use'; recordId: string }
  | { type: 'handoff/use-failed'; recordId: string }
  /** The user pinned or dropped a carried message. It holds for every later handoff of the chain. */
  | { type: 'handoff/message-chosen'; chainId: string; messageId: number; choice: MessageChoice };

type RunnerEvent =
  | { type: 'handoff/written'; runId: number; record: HandoffRecord; isPlain: boolean }
  | {
      type: 'handoff/failed';
      runId: number;
      reason: Failure | 'draft';
      detail?: string;
    }
  /** `hasTurnSince` is absent when this conversation does not hold the turns that the record summarises. */
  | { type: 'handoff/loaded'; runId: number; record: HandoffRecord; hasTurnSince?: boolean }
  | { type: 'handoff/found'; eventId: number; record?: HandoffRecord; problem?: string }
  | { type: 'handoff/described'; eventId: number; text: string }
  | {
      type: 'handoff/restored';
      sessionId: string;
      chain: Chain;
      lastReply?: string;
      away?: { recordId: string; handoffTokens: number };
    }
  /** `basisMessageId` was the newest message when the rewind came. */
  | { type: 'handoff/rebuilt'; sessionId: string; chain: Chain; basisMessageId: number }
  | { type: 'handoff/clear-entered' }
  /** The prompt box was not empty and plain, or did not read back. No Enter was sent. */
  | { type: 'handoff/clear-refused' }
  /** Enter left our line in the prompt box, and we have taken it out again. */
  | { type: 'handoff/enter-rebound' }
  /** Claude Code runs no plugin's command between an Esc and the user's next message. */
  | { type: 'handoff/compact-refused'; runId: number; detail: string }
  | { type: 'handoff/records-changed' };

export type HandoffEffect =
  /** Summarise, compose and store. */
  | {
      type: 'handoff/write';
      runId: number;
      kind: Kind;
      facts: Facts;
      contextTokens?: number;
      focus?: string;
      /** In mid-turn, the first row that the summary may not have seen. */
      markId?: string;
      /** Only a clear can deliver it, so a draft in the prompt box makes it pointless. */
      needsEmptyBox: boolean;
    }
  /** Stops the summary or the typing under way, and gives the user's keys back. */
  | { type: 'handoff/abort' }
  | { type: 'handoff/load'; runId: number; recordId: string }
  | { type: 'handoff/find'; eventId: number; chainId: string; recordId?: string }
  | { type: 'handoff/describe'; eventId: number; facts: Facts }
  | { type: 'handoff/restore'; sessionId: string }
  /** After a rewind: reads this conversation's share of the chain from the rows that it kept. */
  | { type: 'handoff/rebuild'; sessionId: string; chain: Chain; keptRowId?: string }
  | { type: 'handoff/save-chain'; sessionId: string; chain: Chain }
  | { type: 'handoff/settle'; recordId: string; state: 'delivered' | 'superseded' }
  | { type: 'handoff/look-for-orphan' }
  | { type: 'handoff/clear' }
  | { type: 'handoff/erase-clear' }
  /** Runs `/compact`. `focus` is for a summary that Claude Code writes. */
  | { type: 'handoff/compact'; runId: number; focus?: string }
  /** Has Claude Code compact before its next request, or takes that back. */
  | { type: 'handoff/arm'; isOn: boolean }
  /** Attaches `text` if there is any, then starts the first turn with the goal or the line, unless one has started. */
  | { type: 'handoff/open'; text?: string; line: string; activeGoal?: string; isResend?: boolean }
  | { type: 'handoff/return'; sessionId: string };
