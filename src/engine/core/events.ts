import type { ActivityEvent } from '../activity/events.ts';
import type { Report } from '../conversation/reports.ts';
import type { BridgeOffReason } from '../conversation/state.ts';
import type { GuardsEvent } from '../guards/events.ts';
import type { HandoffEvent } from '../handoff/events.ts';
import type { IdleEvent } from '../idle/events.ts';
import type { MemoryEvent } from '../memory/events.ts';
import type { Language } from '../messages/define.ts';
import type { PromotionEvent } from '../promotion/events.ts';
import type { RecallEvent } from '../recall/events.ts';
import type { ResumeEvent } from '../resume/events.ts';
import type { Settings } from '../settings/types.ts';
import type { TerminalsEvent } from '../terminals/events.ts';
import type { ToolsEvent } from '../tools/events.ts';
import type { UsageEvent } from '../usage/events.ts';
import type { ActionName } from './actions.ts';
import type { Tone } from './notice.ts';

/** A feature's own events are named `FEATURE/what`. */
export type Event =
  | CoreEvent
  | ActivityEvent
  | GuardsEvent
  | HandoffEvent
  | IdleEvent
  | MemoryEvent
  | PromotionEvent
  | RecallEvent
  | ResumeEvent
  | TerminalsEvent
  | ToolsEvent
  | UsageEvent;

type CoreEvent =
  | (Report & { sessionId: string })
  /** The first event, once every runner is in place. */
  | { type: 'launched' }
  | { type: 'bridge-off'; reason: BridgeOffReason; detail?: string }
  | { type: 'bridge-back'; version: string }
  /** Claude Code's agents view is in use, so the screen may show another conversation than ours. */
  | { type: 'screen-shared' }
  /** `command` came through the socket, which a tool can reach too: it is no proof of the user's approval. */
  | { type: 'action'; name: ActionName; args: string; source: 'key' | 'view' | 'command' }
  /** The user typed, pasted, clicked or scrolled in Claude Code. */
  | { type: 'user-input' }
  | { type: 'timer'; name: string }
  /** A hold has run out. The answer goes out after this event, with whatever `answer` effect it brings. */
  | { type: 'hold-expired'; eventId: number }
  | { type: 'settings-changed'; settings: Settings; language: Language }
  /** Puts a line in the Activity tab, and for a moment in the pane. The core sets `topic`. */
  | { type: 'noticed'; tone: Tone; text: string; topic?: string; isLogOnly?: boolean };
