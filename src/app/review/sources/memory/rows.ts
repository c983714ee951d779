import { basename } from 'node:path';
import type { LeftOut } from '../../../../engine/memory/delivery/plan.ts';
import { entryDetail } from '../../../../engine/memory/entry/detail.ts';
import type { MemoryEntry } from '../../../../engine/memory/entry/entry.ts';
import { lastSeen } from '../../../../engine/memory/entry/lifecycle.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { pathOfEntry } from '../../../../supervisor/memory/paths.ts';
import type { StorageError } from '../../../../supervisor/storage/error.ts';
import type { Entry, ReviewContext } from '../../source.ts';
import { importCommands, keptCommands, waitingCommands } from './commands.ts';

/** A row that outlives a reload keeps what the view has worked out for it, such as its text for searching. */
const keptRows = new WeakMap<MemoryEntry, { text: Text; remark: string | undefined; row: Entry }>();

export function waitingRow(entry: MemoryEntry, { workspace, text }: ReviewContext): Entry {
  const { pending } = entry;
  return {
    id: rowIdOf(entry),
    badge: pending ? text.memory.changeBadge(pending.change) : text.memory.kindName(entry.type ?? entry.kind),
    title: pending?.change === 'edit' ? pending.title : entry.title,
    searchText: searchTextOf(entry),
    tone: 'warning',
    note: [entry.scope === 'user' && text.memory.scopeName('user'), lastSeen(entry)].filter(Boolean).join(' · '),
    detail: () => entryDetail(entry, pathOfEntry(workspace, entry), text),
    commands: () => waitingCommands(entry, text),
  };
}

export function keptRow(entry: MemoryEntry, leftOut: LeftOut | undefined, { workspace, text }: ReviewContext): Entry {
  const words = text.memory;
  const remark = leftOut && whyLeftOut(leftOut, text);
  const known = keptRows.get(entry);
  if (known?.text === text && known.remark === remark) return known.row;
  const marks = [
    entry.scope === 'user' && words.scopeName('user'),
    entry.isNew && words.newMark,
    entry.pinned && words.pinnedMark,
    entry.state === 'archived' && words.stateName('archived'),
    leftOut && (leftOut.reason === 'said' ? words.saidMark(basename(leftOut.path)) : words.leftOutMark),
    entry.count > 1 && `×${entry.count}`,
  ];
  const row: Entry = {
    id: rowIdOf(entry),
    badge: words.kindName(entry.type ?? entry.kind),
    title: entry.title,
    note: marks.filter(Boolean).join(' · '),
    searchText: searchTextOf(entry),
    detail: () => entryDetail(entry, pathOfEntry(workspace, entry), text, remark),
    commands: () => keptCommands(entry, text),
  };
  keptRows.set(entry, { text, remark, row });
  return row;
}

export function problemRow(problem: StorageError, text: Text): Entry {
  return {
    id: `memory-problem:${problem.path}`,
    badge: text.memory.brokenBadge,
    tone: 'error',
    title: basename(problem.path),
    detail: () => [{ text: problem.message, style: 'warning' }],
    commands: () => [],
  };
}

export function importRow(path: string, text: Text): Entry {
  return {
    id: 'memory-import',
    badge: text.memory.importBadge,
    title: text.memory.importTitle,
    detail: () => [{ text: text.memory.importDetail }, { text: path, style: 'muted' }],
    commands: () => importCommands(path, text),
  };
}

function whyLeftOut(leftOut: LeftOut, { memory: words }: Text): string {
  if (leftOut.reason === 'said') return words.leftOutAsSaid(leftOut.path);
  return leftOut.reason === 'overridden' ? words.leftOutAsOverridden(leftOut.title) : words.leftOutForBudget;
}

function rowIdOf({ id, scope }: MemoryEntry): string {
  return `memory:${scope}:${id}`;
}

function searchTextOf({ id, body, evidence }: MemoryEntry): string {
  return evidence.reduce((text, item) => `${text} ${item.text ?? ''} ${item.quote ?? ''}`, `${id} ${body}`);
}
