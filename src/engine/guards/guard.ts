import type { Scope } from '../core/scope.ts';

/** The strictest comes first, and decides a call that several match. */
export const guardModes = ['deny', 'ask', 'remind'] as const;
export type GuardMode = (typeof guardModes)[number];
/** Guards for all projects are numbered apart, as `u1`, so that no number means two guards. */
export type GuardId = number | `u${number}`;
export type GuardState = 'proposed' | 'on' | 'off';

/** What a guard looks for and what it then says. It has `match` or `command`, never both, or only `outsideProject`. */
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
  /** It matches only where a path argument lies outside the working tree and the temporary folder. */
  outsideProject?: boolean;
}

/** All that the matcher needs. */
export interface NumberedGuard extends GuardDefinition {
  id: GuardId;
  /** Given by its author, or the title of the entry that it was drafted from. */
  name?: string;
}

/** A command, a path or a field's value: `bad` must hit and `good` must not. */
export interface Examples {
  bad: string[];
  good: string[];
}

export type GuardChange =
  { kind: 'on' | 'off' | 'drop' } | { kind: 'move'; scope: Scope } | { kind: 'mode'; mode: GuardMode };

export type GuardPromotion = { state: 'promoted'; path: string } | { state: 'declined' };

export interface Guard extends NumberedGuard {
  state: GuardState;
  createdAtMs: number;
  examples: Examples;
  /** The memory entry that it was drafted from. */
  entryId?: string;
  /** It came with the starter set, which is approved as one. */
  isStarter?: boolean;
  /** A change that the model may have asked for. It waits in the Inbox for the user's key. */
  request?: GuardChange;
  promotion?: GuardPromotion;
}

/** Where a call is made. Each is an absolute path. */
export interface CallFolders {
  /** The top of the working tree. */
  project: string;
  cwd: string;
  home: string;
  temporary: string;
}

export interface ToolCall {
  tool: string;
  input: Record<string, unknown>;
  /** Paths are also matched relative to each of these folders. */
  folders?: string[];
  /** Without it, nothing is known to lie outside the project. */
  place?: CallFolders;
}

export function scopeOfGuard(id: GuardId): Scope {
  return typeof id === 'number' ? 'project' : 'user';
}

export function guardId(number: number, scope: Scope): GuardId {
  return scope === 'user' ? `u${number}` : number;
}

export function numberOf(id: GuardId): number {
  return typeof id === 'number' ? id : Number(id.slice(1));
}

export function isOn(guard: Guard): boolean {
  return guard.state === 'on';
}

export function isWaiting(guard: Guard): boolean {
  return guard.state === 'proposed' || guard.request !== undefined;
}

/** What waits for the user's key: each guard alone, but the starter guards of a scope as one. */
export function waitingSets(guards: Guard[]): Guard[][] {
  const sets = new Map<GuardId | Scope, Guard[]>();
  for (const guard of guards.filter(isWaiting)) {
    const key = guard.isStarter && (guard.request?.kind ?? 'on') === 'on' ? scopeOfGuard(guard.id) : guard.id;
    sets.set(key, [...(sets.get(key) ?? []), guard]);
  }
  return [...sets.values()];
}

export function placeOf(project: string, cwd: string, env: Record<string, string | undefined>): CallFolders {
  const folder = (value: string | undefined) => (value?.startsWith('/') ? value.replace(/(?<=.)\/+$/, '') : undefined);
  return { project, cwd, home: folder(env.HOME) ?? '/home', temporary: folder(env.TMPDIR) ?? '/tmp' };
}
