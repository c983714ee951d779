export type GuardMode = 'deny' | 'remind';
export type GuardState = 'proposed' | 'on' | 'off';

/** What a guard looks for and what it then says. It has `match` or `command`, never both. */
export interface GuardDefinition {
  /** Tool names separated by commas, each exact or a prefix ending in `*`. */
  tool: string;
  mode: GuardMode;
  /** The rule and what to do instead, as the model reads it. */
  message: string;
  /** An RE2 pattern. */
  match?: string;
  /** A program and its subcommands: `git push`. */
  command?: string;
  /** With `command`: every set must be present, in any one of its spellings. */
  flags?: string[][];
  /** An RE2 pattern that excuses what would otherwise be a hit. */
  unless?: string;
  /** The input field to read in place of the tool's usual one, with dots for nesting. */
  field?: string;
}

/** All that the matcher needs. */
export interface NumberedGuard extends GuardDefinition {
  id: number;
  /** The title of the rule or correction that it was drafted from. */
  name?: string;
}

/** A command, a path or a field's value: `bad` must hit and `good` must not. */
export interface Examples {
  bad: string[];
  good: string[];
}

export type GuardChange = { kind: 'on' | 'off' | 'drop' } | { kind: 'mode'; mode: GuardMode };

export type GuardPromotion = { state: 'promoted'; path: string } | { state: 'declined' };

export interface Guard extends NumberedGuard {
  state: GuardState;
  createdAtMs: number;
  examples: Examples;
  /** The memory entry that it was drafted from. */
  entryId?: string;
  /** A change that the model may have asked for. It waits in the Inbox for the user's key. */
  request?: GuardChange;
  promotion?: GuardPromotion;
}

export interface ToolCall {
  tool: string;
  input: Record<string, unknown>;
  /** Paths are also matched relative to each of these folders. */
  folders?: string[];
}

export function isOn(guard: Guard): boolean {
  return guard.state === 'on';
}

export function isWaiting(guard: Guard): boolean {
  return guard.state === 'proposed' || guard.request !== undefined;
}
