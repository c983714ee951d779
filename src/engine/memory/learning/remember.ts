import type { Event } from '../../core/events.ts';
import type { World } from '../../core/feature.ts';
import type { Step } from '../../core/step.ts';
import type { Text } from '../../messages/table.ts';
import type { EntryDraft, MemoryEntry } from '../entry/entry.ts';
import type { MemoryState } from '../state.ts';

/** Claude Code runs the command at once, also in a turn. This is for a machine that is very busy. */
const typedForMs = 30_000;
/** Longer than a wait for the lock on the entries. */
const holdMs = 35_000;

/** Completing the command's name from Claude Code's menu leaves only its first letters among the keys. */
const rememberLine = /^\s*\/[\w-]*\s+remember\s([\s\S]*)/i;
const userFlag = /^--user(?: |$)| --user$/;

/**
 * `/ctx remember TEXT`. The command comes through the socket, which a tool can reach too. So the memory is active only
 * if the user's own keys have just entered the same text.
 */
export function reduceRemembering(state: MemoryState, event: Event, world: World): Step<MemoryState> {
  switch (event.type) {
    case 'memory/line-entered': {
      const readings = event.readings.flatMap((line) => rememberLine.exec(line)?.[1] ?? []).map(withoutSpaces);
      return { state: { ...state, typed: { readings, atMs: world.nowMs } } };
    }
    case 'action':
      return event.name === 'remember' ? remember(state, event.args, world) : { state };
    case 'memory/remembered':
      return { state, effects: [{ type: 'answer', eventId: event.eventId, answer: { reply: [event.reply] } }] };
    default:
      return { state };
  }
}

export function describeRemembered({ title, state, scope, pending }: MemoryEntry, { memory }: Text): string {
  if (state !== 'active') return memory.rememberWaits(title);
  const done = memory.remembered(title, memory.scopeName(scope));
  return pending?.change === 'widen' ? `${done}\n${memory.widenWaits}` : done;
}

function remember(state: MemoryState, args: string, { nowMs, eventId, text }: World): Step<MemoryState> {
  const title = args.replace(userFlag, '').trim();
  if (title === '') return { state, answer: { reply: [text.memory.rememberUsage] } };
  const { typed } = state;
  const isTyped =
    typed !== undefined && nowMs - typed.atMs <= typedForMs && typed.readings.includes(withoutSpaces(args));
  const draft: EntryDraft = {
    kind: 'memory',
    type: 'user',
    title,
    scope: userFlag.test(args) ? 'user' : 'project',
    ...(!isTyped && { state: 'proposed', waitReason: 'not-typed' }),
  };
  return {
    state: isTyped ? { ...state, typed: undefined } : state,
    effects: [{ type: 'memory/remember', eventId, draft }],
    holdMs,
  };
}

/** The prompt box wraps lines where it likes. */
function withoutSpaces(text: string): string {
  return text.normalize().replace(/\s/g, '');
}
