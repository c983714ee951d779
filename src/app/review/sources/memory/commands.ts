import type { EntryWording, MemoryEntry } from '../../../../engine/memory/entry/entry.ts';
import { formatWording, parseWording } from '../../../../engine/memory/entry/entry-file.ts';
import {
  approved,
  archived,
  deleted,
  type EntryChange,
  edited,
  inOtherScope,
  rejected,
  restored,
  reverted,
} from '../../../../engine/memory/entry/lifecycle.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { localDate } from '../../../../engine/text/moments.ts';
import { settleImportOffer } from '../../../../supervisor/memory/ctx-handoff/offer.ts';
import {
  addTyped,
  checkedWording,
  checkRewording,
  updateAsSeen,
} from '../../../../supervisor/memory/entry/authoring.ts';
import { importFile } from '../../../../supervisor/memory/entry/import.ts';
import { updateEntry } from '../../../../supervisor/memory/entry/store.ts';
import type { Command, Outcome, ReviewContext } from '../../source.ts';

export function waitingCommands(entry: MemoryEntry, text: Text): Command[] {
  const words = text.memory;
  const isOffer = entry.pending?.change === 'widen';
  return [
    changing(
      entry,
      'a',
      words.approveKey,
      approved,
      isOffer ? (title) => words.movedTo('user', title) : words.approved,
    ),
    changing(
      entry,
      'r',
      words.rejectKey,
      rejected,
      isOffer ? (title) => words.movedTo('project', title) : words.rejected,
    ),
    editCommand(entry, entry.pending?.change === 'edit' ? entry.pending : entry, text),
    ...(isOffer ? [] : [scopeCommand(entry, text)]),
    guardCommand(entry, text),
  ];
}

export function keptCommands(entry: MemoryEntry, text: Text): Command[] {
  const words = text.memory;
  const remove = changing(entry, 'd', words.deleteKey, deleted, words.deleted);
  if (entry.state === 'archived') {
    return [changing(entry, 'r', words.restoreKey, restored, words.restored), editCommand(entry, entry, text), remove];
  }
  const pin: EntryChange = (current) => ({ ...current, pinned: !entry.pinned, isNew: false });
  const keep: EntryChange = (current, today) => ({ ...current, isNew: false, updated: today });
  return [
    ...(entry.isNew ? [changing(entry, 'a', words.keepKey, keep, words.kept)] : []),
    editCommand(entry, entry, text),
    entry.pinned
      ? changing(entry, 'p', words.unpinKey, pin, words.unpinned)
      : changing(entry, 'p', words.pinKey, pin, words.pinned),
    changing(entry, 'x', words.archiveKey, archived, words.archived),
    remove,
    scopeCommand(entry, text),
    guardCommand(entry, text),
  ];
}

export function newCommand(kind: 'memory' | 'rule', text: Text): Command {
  return {
    key: 'n',
    label: text.memory.newKey,
    async run({ ask, workspace }) {
      const title = await ask(text.memory.askTitle);
      if (!title?.trim()) return {};
      const entry = await addTyped(workspace, { kind, type: kind === 'memory' ? 'user' : undefined, title });
      return {
        message: text.memory.added(entry.title),
        undo: async () => void (await updateEntry(workspace, entry.id, deleted)),
      };
    },
  };
}

export function importCommands(path: string, text: Text): Command[] {
  const accept = async ({ workspace }: ReviewContext) => {
    const { added, skipped, warnings } = await importFile(workspace, path, false, text);
    return { message: [text.memory.imported(added, skipped), ...warnings].join(' ') };
  };
  const decline = async ({ workspace }: ReviewContext) => {
    await settleImportOffer(workspace);
    return { message: text.memory.importDismissed, undo: () => settleImportOffer(workspace, false) };
  };
  return [
    { key: 'a', label: text.memory.importKey, run: accept },
    { key: 'r', label: text.memory.dismissKey, run: decline },
  ];
}

function changing(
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
function editCommand(seen: MemoryEntry, shown: EntryWording, text: Text): Command {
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

function scopeCommand(entry: MemoryEntry, { memory: words }: Text): Command {
  const other = entry.scope === 'user' ? 'project' : 'user';
  return changing(entry, 's', words.scopeName(other), inOtherScope, (title) => words.movedTo(other, title));
}

function guardCommand(entry: MemoryEntry, text: Text): Command {
  const run = async ({ dispatch }: ReviewContext) => {
    dispatch({ type: 'guards/draft-wanted', entryId: entry.id });
    return { message: text.memory.draftingGuard };
  };
  return { key: 'g', label: text.memory.guardKey, run };
}
