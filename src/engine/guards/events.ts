import type { Tone } from '../core/notice.ts';
import type { Guard, GuardChange, GuardId, ToolCall } from './guard.ts';
import type { PastCall, PastHit } from './history.ts';
import type { Decision } from './matcher/decide.ts';

export type DraftScope = { kind: 'automatic' } | { kind: 'suggest' } | { kind: 'entry'; entryId: string };

export interface DraftNotice {
  tone: Tone;
  text: string;
}

export type GuardsEvent =
  /** Someone wrote the guards file. */
  | { type: 'guards/changed' }
  /** The user wants a guard drafted from this rule or correction. */
  | { type: 'guards/draft-wanted'; entryId: string }
  | { type: 'guards/loaded'; guards: Guard[] }
  | { type: 'guards/unreadable'; problem: string }
  | { type: 'guards/judged'; eventId: number; call: ToolCall; isSubagent: boolean; decision: Decision }
  | { type: 'guards/judge-failed'; eventId: number; cause: string }
  | { type: 'guards/replied'; eventId: number; lines: string[] }
  | { type: 'guards/hits-saved' }
  /** A request to the model is on its way. */
  | { type: 'guards/drafting' }
  | { type: 'guards/drafted'; notices: DraftNotice[] };

export type GuardsEffect =
  | { type: 'guards/load' }
  | { type: 'guards/judge'; eventId: number; call: ToolCall; cwd?: string; isSubagent: boolean }
  | { type: 'guards/list'; eventId: number }
  | { type: 'guards/change'; eventId: number; id: GuardId; change: GuardChange; isUsers: boolean }
  | { type: 'guards/save-hits'; hits: PastHit[] }
  | { type: 'guards/save-calls'; calls: PastCall[] }
  | { type: 'guards/draft'; scope: DraftScope };
