import type { ActivityEffect } from '../activity/events.ts';
import type { Watched } from '../conversation/protocol.ts';
import type { GuardsEffect } from '../guards/events.ts';
import type { HandoffEffect } from '../handoff/events.ts';
import type { IdleEffect } from '../idle/events.ts';
import type { MemoryEffect } from '../memory/events.ts';
import type { PromotionEffect } from '../promotion/events.ts';
import type { RecallEffect } from '../recall/events.ts';
import type { ResumeEffect } from '../resume/events.ts';
import type { Settings } from '../settings/types.ts';
import type { TerminalsEffect } from '../terminals/events.ts';
import type { ToolsEffect } from '../tools/events.ts';
import type { UsageEffect } from '../usage/events.ts';
import type { Answer } from './answer.ts';
import type { Event } from './events.ts';
import type { Tone } from './notice.ts';

/** A feature's own effects are named `FEATURE/what`, and go to its runner. */
export type Effect =
  | CoreEffect
  | ActivityEffect
  | GuardsEffect
  | HandoffEffect
  | IdleEffect
  | MemoryEffect
  | PromotionEffect
  | RecallEffect
  | ResumeEffect
  | TerminalsEffect
  | ToolsEffect
  | UsageEffect;

/** The views that a key or a command opens by name. */
export type OpenableView = 'conversations' | 'guards' | 'help' | 'preview';

type CoreEffect =
  /** Gives every feature this event next. It is how features talk to each other. */
  | { type: 'announce'; event: Event }
  /** Sets the named timer to a wall-clock time, or cancels it. After a sleep it fires late. */
  | { type: 'timer'; name: string; atMs: number | undefined }
  /** Completes an answer that this feature held with `holdMs`. */
  | { type: 'answer'; eventId: number; answer: Answer }
  /** A line in Claude Code's transcript that the model never sees. */
  | { type: 'show-line'; text: string }
  /** The same for Markdown of any length. */
  | { type: 'show-quote'; heading: string; text: string }
  /** The calls that raise `tool-call`. */
  | { type: 'watch-tools'; watched: Watched }
  /** Stores the user's setting and applies it to this run. */
  | { type: 'save-settings'; values: Partial<Settings> }
  /** Without a view: the Inbox when something waits there, else Memories. */
  | { type: 'open-view'; view?: OpenableView }
  | { type: 'toggle-layout' };

export function notice(tone: Tone, text: string): Effect {
  return { type: 'announce', event: { type: 'noticed', tone, text } };
}

/** For the Activity tab alone: what the pane shows in a section of its own, or what would soon be untrue there. */
export function logged(tone: Tone, text: string): Effect {
  return { type: 'announce', event: { type: 'noticed', tone, text, isLogOnly: true } };
}
