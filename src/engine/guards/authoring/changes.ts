import type { Scope } from '../../core/scope.ts';
import {
  type Guard,
  type GuardChange,
  type GuardDefinition,
  type GuardId,
  type GuardMode,
  guardId,
  guardModes,
  scopeOfGuard,
} from '../guard.ts';

export interface ChangeResult {
  /** Absent once dropped, or moved to the other scope. */
  guard: Guard | undefined;
  outcome: 'done' | 'requested' | 'unchanged';
}

/** `isUsers` is false wherever the model could be the one asking. Then all that matters waits for the user's key. */
export function applyChange(guard: Guard, change: GuardChange, isUsers: boolean): ChangeResult {
  const isAlreadySo =
    change.kind === 'mode'
      ? guard.mode === change.mode
      : change.kind === 'move'
        ? scopeOfGuard(guard.id) === change.scope
        : guard.state === change.kind;
  if (isAlreadySo && (!isUsers || change.kind === 'move')) return { guard, outcome: 'unchanged' };
  if (!isUsers && (change.kind !== 'mode' || guard.state === 'on')) {
    return { guard: { ...guard, request: change }, outcome: 'requested' };
  }
  if (change.kind === 'drop' || change.kind === 'move') return { guard: undefined, outcome: 'done' };
  const changed = change.kind === 'mode' ? { mode: change.mode } : { state: change.kind };
  return { guard: { ...guard, ...changed, request: undefined }, outcome: isAlreadySo ? 'unchanged' : 'done' };
}

export function isSameCheck(first: GuardDefinition, second: GuardDefinition): boolean {
  const check = ({ tool, match, command, flags, unless, field, outsideProject }: GuardDefinition) =>
    JSON.stringify([tool, match, command, flags, unless, field, outsideProject]);
  return check(first) === check(second);
}

/** An approval is of the exact thing that the user saw. */
export function isAsShown(guard: Guard, shown: Guard): boolean {
  const rest = ({ mode, message, state, request }: Guard) => JSON.stringify([mode, message, state, request]);
  return isSameCheck(guard, shown) && rest(guard) === rest(shown);
}

/** `scope` is that of a bare number. */
export function readGuardId(text: string, scope: Scope = 'project'): GuardId | undefined {
  const [, mark, digits] = /^#?(u?)([1-9]\d{0,8})$/i.exec(text.normalize('NFKC').trim()) ?? [];
  return digits === undefined ? undefined : guardId(Number(digits), mark ? 'user' : scope);
}

export function readMode(text: string): GuardMode | undefined {
  const mode = text.trim().toLowerCase();
  return guardModes.find((known) => known === mode);
}

export type GuardCommand =
  { kind: 'list' } | { kind: 'suggest' } | { kind: 'change'; id: GuardId; change: GuardChange };

/** The words after `/handoff guard`. */
export function readGuardCommand(args: string): GuardCommand | undefined {
  const words = args.toLowerCase().split(/\s+/).filter(Boolean);
  const [word = 'list', idText = '', ...rest] = words.filter((each) => each !== '--user');
  if (word === 'list' || word === 'suggest') return idText === '' ? { kind: word } : undefined;
  const id = readGuardId(idText, words.includes('--user') ? 'user' : 'project');
  if (id === undefined) return undefined;
  if (word === 'on' || word === 'off' || word === 'drop') {
    return rest.length === 0 ? { kind: 'change', id, change: { kind: word } } : undefined;
  }
  const mode = readMode(rest.join(' '));
  return word === 'mode' && mode ? { kind: 'change', id, change: { kind: 'mode', mode } } : undefined;
}
