import type { Guard, GuardChange, GuardDefinition, GuardMode } from './guard.ts';

export interface ChangeResult {
  /** Absent once dropped. */
  guard: Guard | undefined;
  outcome: 'done' | 'requested' | 'unchanged';
}

/** `isUsers` is false wherever the model could be the one asking. Then all that matters waits for the user's key. */
export function applyChange(guard: Guard, change: GuardChange, isUsers: boolean): ChangeResult {
  const isAlreadySo = change.kind === 'mode' ? guard.mode === change.mode : guard.state === change.kind;
  if (!isUsers && isAlreadySo) return { guard, outcome: 'unchanged' };
  if (!isUsers && (change.kind !== 'mode' || guard.state === 'on')) {
    return { guard: { ...guard, request: change }, outcome: 'requested' };
  }
  if (change.kind === 'drop') return { guard: undefined, outcome: 'done' };
  const changed = change.kind === 'mode' ? { mode: change.mode } : { state: change.kind };
  return { guard: { ...guard, ...changed, request: undefined }, outcome: isAlreadySo ? 'unchanged' : 'done' };
}

export function isSameCheck(first: GuardDefinition, second: GuardDefinition): boolean {
  const check = ({ tool, match, command, flags, unless, field }: GuardDefinition) =>
    JSON.stringify([tool, match, command, flags, unless, field]);
  return check(first) === check(second);
}

/** An approval is of the exact thing that the user saw. */
export function isAsShown(guard: Guard, shown: Guard): boolean {
  const rest = ({ mode, message, state, request }: Guard) => JSON.stringify([mode, message, state, request]);
  return isSameCheck(guard, shown) && rest(guard) === rest(shown);
}

export function readGuardId(text: string): number | undefined {
  const digits = /^#?([1-9]\d{0,8})$/.exec(text.normalize('NFKC').trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function readMode(text: string): GuardMode | undefined {
  const mode = text.trim().toLowerCase();
  return mode === 'deny' || mode === 'remind' ? mode : undefined;
}

export type GuardCommand = { kind: 'list' } | { kind: 'suggest' } | { kind: 'change'; id: number; change: GuardChange };

/** The words after `/handoff guard`. */
export function readGuardCommand(args: string): GuardCommand | undefined {
  const [word = 'list', idText = '', ...rest] = args.toLowerCase().split(/\s+/).filter(Boolean);
  if (word === 'list' || word === 'suggest') return idText === '' ? { kind: word } : undefined;
  const id = readGuardId(idText);
  if (id === undefined) return undefined;
  if (word === 'on' || word === 'off' || word === 'drop') {
    return rest.length === 0 ? { kind: 'change', id, change: { kind: word } } : undefined;
  }
  const mode = readMode(rest.join(' '));
  return word === 'mode' && mode ? { kind: 'change', id, change: { kind: 'mode', mode } } : undefined;
}
