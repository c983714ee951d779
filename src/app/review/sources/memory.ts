import { isWaiting, type MemoryEntry } from '../../../engine/memory/entry/entry.ts';
import { byValue } from '../../../engine/memory/entry/rank.ts';
import type { Text } from '../../../engine/messages/table.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { importOnOffer } from '../../../supervisor/memory/ctx-handoff/offer.ts';
import type { Source } from '../source.ts';
import type { ViewName } from '../tabs.ts';
import { newCommand } from './memory/commands.ts';
import { listingOf, revision } from './memory/listing.ts';
import { previewCommand } from './memory/preview.ts';
import { importRow, keptRow, problemRow, waitingRow } from './memory/rows.ts';

const inbox: Source = {
  view: 'inbox',
  revision,
  async load(context) {
    const { entries, problems } = await listingOf(context);
    // The survey reports an offer that cannot be read.
    const importPath = await importOnOffer(context.workspace).catch(() => undefined);
    return [
      ...(importPath ? [importRow(importPath, context.text)] : []),
      ...problems.map((problem) => problemRow(problem, context.text)),
      ...byValue(entries.filter(isWaiting), localDate(context.nowMs)).map((entry) => waitingRow(entry, context)),
    ];
  },
  emptyText: (text) => text.memory.emptyInbox,
};

export const memorySources: Source[] = [
  inbox,
  keptEntries('memories', 'memory', (text) => text.memory.emptyMemories),
  keptEntries('rules', 'rule', (text) => text.memory.emptyRules),
];

/** New entries first and archived ones last. Between them, the order in which a conversation gets them. */
function keptEntries(view: ViewName, kind: 'memory' | 'rule', emptyText: (text: Text) => string): Source {
  const group = (entry: MemoryEntry) => (entry.state === 'archived' ? 2 : entry.isNew ? 0 : 1);
  return {
    view,
    revision,
    emptyText,
    commands: ({ text }) => [newCommand(kind, text), previewCommand(text)],
    async load(context) {
      const { entries, plan } = await listingOf(context);
      const shown = entries.filter(
        (entry) =>
          (entry.kind === 'memory') === (kind === 'memory') && (entry.state === 'active' || entry.state === 'archived'),
      );
      if (shown.length === 0) return [];
      const leftOut = new Map((await plan()).leftOut.map((item) => [item.entry, item]));
      return byValue(shown, localDate(context.nowMs))
        .sort((a, b) => group(a) - group(b))
        .map((entry) => keptRow(entry, leftOut.get(entry), context));
    },
  };
}
