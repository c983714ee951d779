import { newEntry, wordingOf } from '../../../src/engine/memory/entry/entry.ts';
import { learn } from '../../../src/engine/memory/learning/learn.ts';
import { provenanceOf } from '../../../src/engine/memory/learning/provenance.ts';
import { parseReply } from '../../../src/engine/memory/learning/reply.ts';

export const nowMs = new Date(2026, 2, 10, 12).getTime();
export const today = '2026-03-10';

export const entry = (id, fields = {}) => newEntry(id, { kind: 'memory', title: `Title ${id}`, ...fields });
export const user = (text) => ({ role: 'user', text, atMs: nowMs });
export const assistant = (text) => ({ role: 'assistant', text, atMs: nowMs });
export const tool = (text) => ({ role: 'tool', tool: 'WebFetch', input: '{}', text, isError: false, atMs: nowMs });

/** Applies actions as the model would send them. Returns all the entries afterwards. */
export function teach(entries, rows, actions, changes = {}) {
  let serial = 0;
  const { changed, tally } = learn(entries, {
    actions: parseReply(JSON.stringify({ actions })).actions,
    provenance: provenanceOf(rows),
    conversation: 'session-1',
    slices: ['slice-1'],
    endedAtMs: nowMs,
    nowMs,
    approval: 'unquoted',
    shown: Object.fromEntries(entries.map((item) => [item.id, wordingOf(item)])),
    removedTitles: [],
    newId: () => `new${++serial}`,
    ...changes,
  });
  return { tally, entries: [...new Map([...entries, ...changed].map((item) => [item.id, item])).values()] };
}
