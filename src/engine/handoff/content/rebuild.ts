import type { Entry } from '../../transcript/entry.ts';
import { reportsOf } from '../../transcript/reports.ts';
import { type Chain, lastMessageId, newChain, workOf } from './chain.ts';
import { gather } from './gather.ts';
import { isSameText, withQueueRead } from './gathering/dialogue.ts';

type CheckCommands = readonly string[];

/** Adds what a transcript shows: all of a conversation that began without us, or the turns that we missed. */
export function gatherEntries(before: Chain, entries: Entry[], checkCommands: CheckCommands): Chain {
  const reports = reportsOf(entries.filter((entry) => !entry.isRewound));
  // A transcript has a queued message where the model read it, not where the user sent it.
  const chain = reports.reduce((known, { report }) => withQueueRead(gather(known, report, checkCommands)), before);
  return { ...chain, running: before.running };
}

/** The entries of the turns that began after a moment. */
export function turnsAfter(entries: Entry[], momentMs: number): Entry[] {
  const first = entries.findIndex((entry) => entry.kind === 'prompt' && !entry.agentId && entry.atMs > momentMs);
  return first < 0 ? [] : entries.slice(first);
}

/** The chain as if this conversation had held only these entries. Undefined if what it inherited is not known. */
export function rebuildChain(chain: Chain, entries: Entry[], checkCommands: CheckCommands): Chain | undefined {
  const start = chain.part === 1 ? { lastMessageId: 0, ...workOf(newChain('')) } : chain.inherited;
  if (!start) return undefined;
  const { lastMessageId: lastInheritedId, ...work } = start;
  const inherited = {
    ...chain,
    ...workOf({ ...newChain(''), ...work }),
    messages: chain.messages.filter(({ id }) => id <= lastInheritedId),
    replies: chain.replies?.filter(({ part }) => part < chain.part),
    requestId: undefined,
    openFiles: undefined,
  };
  const rebuilt = gatherEntries(inherited, entries, checkCommands);
  const chosen = chain.messages.filter(({ id, choice }) => choice && id > lastInheritedId);
  const messages = rebuilt.messages.map((message) => {
    const same = message.id > lastInheritedId && chosen.find(({ text }) => isSameText(text, message.text));
    return same ? { ...message, choice: same.choice } : message;
  });
  return { ...rebuilt, messages };
}

/** Puts a rebuilt chain in the place of `basis`, which it was made from, and keeps the messages sent meanwhile. */
export function adoptRebuilt(current: Chain, rebuilt: Chain, basisMessageId: number): Chain {
  const offset = lastMessageId(rebuilt) - basisMessageId;
  const sent = current.messages
    .filter(({ id }) => id > basisMessageId)
    .map((each) => ({ ...each, id: each.id + offset }));
  const messages = [...rebuilt.messages, ...sent];
  return { ...rebuilt, messages, requestId: sent[0]?.id ?? rebuilt.requestId, running: current.running };
}
