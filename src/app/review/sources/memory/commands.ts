import type { MemoryEntry } from '../../../../engine/memory/entry/entry.ts';
import {
  approved,
  archived,
  deleted,
  type EntryChange,
  inOtherScope,
  rejected,
  restored,
} from '../../../../engine/memory/entry/lifecycle.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { settleImportOffer } from '../../../../supervisor/memory/ctx-handoff/offer.ts';
import { addTyped } from '../../../../supervisor/memory/entry/authoring.ts';
import { importFile } from '../../../../supervisor/memory/entry/import.ts';
import { updateEntry } from '../../../../supervisor/memory/entry/store.ts';
import type { Command, ReviewContext } from '../../source.ts';
import { promoteCommand } from '../promotion/request.ts';
import { changing, editCommand } from './change.ts';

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
    ...sharingCommands(entry, text),
  ];
}

export function keptCommands(entry: MemoryEntry, text: Text): Command[] {
  const words = text.memory;
  const remove = changing(entry, 'd', words.deleteKey, deleted, words.deleted);
  if (entry.state === 'archived') {
    return [
      changing(entry, 'r', words.restoreKey, restored, words.restored),
      editCommand(entry, entry, text),
      remove,
      ...sharingCommands(entry, text),
    ];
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
    ...sharingCommands(entry, text),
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

function scopeCommand(entry: MemoryEntry, { memory: words }: Text): Command {
  const other = entry.scope === 'user' ? 'project' : 'user';
  return changing(entry, 's', words.scopeName(other), inOtherScope, (title) => words.movedTo(other, title));
}

function sharingCommands(entry: MemoryEntry, text: Text): Command[] {
  const run = async ({ dispatch }: ReviewContext) => {
    dispatch({ type: 'guards/draft-wanted', entryId: entry.id });
    return { message: text.memory.draftingGuard };
  };
  const kind = entry.kind === 'procedure' ? 'procedure' : 'rule';
  return [promoteCommand({ kind, id: entry.id }, text), { key: 'g', label: text.memory.guardKey, run }];
}
