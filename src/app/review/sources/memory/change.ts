import type { EntryWording, MemoryEntry } from '../../../../engine/memory/entry/entry.ts';
import { formatWording, parseWording } from '../../../../engine/memory/entry/entry-file.ts';
import { type EntryChange, edited, reverted } from '../../../../engine/memory/entry/lifecycle.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { localDate } from '../../../../engine/text/moments.ts';
import { checkedWording, checkRewording, updateAsSeen } from '../../../../supervisor/memory/entry/authoring.ts';
import { updateEntry } from '../../../../supervisor/memory/entry/store.ts';
import type { Command, Outcome, ReviewContext } from '../../source.ts';

export function changing(
  seen: MemoryEntry,
  key: string,
  label: string,
  change: EntryChange,
  done: (title: string) => string,
): Command {
  return {
    key,
    label,
    isBatchable: true,
    run: (context) => undoably(context, change, done, (apply) => updateAsSeen(context.workspace, seen, apply)),
  };
}

/** What was typed is never refused for a change made meanwhile: it wins, and undo brings the other back. */
export function editCommand(seen: MemoryEntry, shown: EntryWording, text: Text): Command {
  return {
    key: 'e',
    label: text.memory.editKey,
    async run(context) {
      const content = await context.edit(formatWording(shown), `${seen.id}.md`);
      if (content === undefined) return {};
      const wording = checkedWording(parseWording(content));
      await checkRewording(context.workspace, seen, wording);
      const change: EntryChange = (entry, today) => edited(entry, wording, today);
      return undoably(context, change, text.memory.saved, (apply) =>
        updateEntry(context.workspace, seen.id, (entry) => apply(entry, localDate(context.nowMs)), seen.scope),
      );
    },
  };
}

async function undoably(
  { workspace }: ReviewContext,
  change: EntryChange,
  done: (title: string) => string,
  store: (apply: EntryChange) => Promise<MemoryEntry>,
): Promise<Outcome> {
  let before: MemoryEntry;
  const after = await store((entry, today) => {
    before = entry;
    return change(entry, today);
  });
  return {
    message: done(after.title),
    undo: async () =>
      void (await updateEntry(workspace, after.id, (entry) => reverted(entry, before, after), after.scope)),
  };
}
