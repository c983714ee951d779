import {
  type EntryKind,
  type EntryWording,
  isWaiting,
  type MemoryEntry,
  type MemoryType,
} from '../../../engine/memory/entry/entry.ts';
import { formatWording, parseWording } from '../../../engine/memory/entry/entry-file.ts';
import {
  approved,
  deleted,
  type EntryChange,
  edited,
  editRequested,
  inOtherScope,
  removalRequested,
  restored,
  useRequested,
  widenOffered,
} from '../../../engine/memory/entry/lifecycle.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { findPluginNotes } from '../../../supervisor/memory/delivery/instruction-files.ts';
import { addTyped, checkedWording, checkRewording, updateAsSeen } from '../../../supervisor/memory/entry/authoring.ts';
import { importFile } from '../../../supervisor/memory/entry/import.ts';
import { updateEntry } from '../../../supervisor/memory/entry/store.ts';
import { inScope } from '../../../supervisor/storage/scope.ts';
import { editText } from '../../ui/editor.ts';
import type { CommandContext } from '../context.ts';
import { type CommonOptions, chosenScope, findEntry, readEntries, withPath } from './read.ts';

export async function add(
  context: CommandContext,
  title: string,
  options: CommonOptions & { body?: string; kind: EntryKind; type: MemoryType },
): Promise<void> {
  const { kind, body = '' } = options;
  const waiting = context.isHosted ? ({ state: 'proposed', waitReason: 'hosted' } as const) : {};
  const draft = {
    kind,
    type: kind === 'memory' ? options.type : undefined,
    title,
    body,
    scope: chosenScope(options),
    ...waiting,
  };
  const entry = await addTyped(context.workspace, draft);
  report(context, entry, context.text.memory.added, options);
  if (entry.pending && !context.isHosted) context.warn(context.text.memory.widenHint(entry.id));
}

export async function edit(
  context: CommandContext,
  typedId: string,
  options: CommonOptions & Partial<EntryWording>,
): Promise<void> {
  const { workspace, text } = context;
  const seen = findEntry(context, await readEntries(context, options), typedId);
  const { title = seen.title, body = seen.body } = options;
  const isGiven = options.title !== undefined || options.body !== undefined;
  const wording = checkedWording(isGiven ? { title, body } : await fromEditor(context, seen));
  if (wording.title === seen.title && wording.body === seen.body)
    return report(context, seen, () => text.memory.unchanged, options);
  await checkRewording(workspace, seen, wording);
  const reword = (current: MemoryEntry) =>
    context.isHosted ? editRequested(current, wording) : edited(current, wording, localDate(Date.now()));
  const entry = await updateEntry(workspace, seen.id, reword, seen.scope);
  report(context, entry, text.memory.saved, options);
}

export function approve(context: CommandContext, ids: string[], options: CommonOptions): Promise<void> {
  return changeEach(context, ids, context.isHosted ? useRequested : approved, context.text.memory.approved, options);
}

export function restore(context: CommandContext, ids: string[], options: CommonOptions): Promise<void> {
  return changeEach(context, ids, context.isHosted ? useRequested : restored, context.text.memory.restored, options);
}

/** It puts nothing before the model and can be undone, so within one project it never waits. */
export function remove(context: CommandContext, ids: string[], options: CommonOptions): Promise<void> {
  return changeEach(context, ids, context.isHosted ? removalRequested : deleted, context.text.memory.deleted, options);
}

export async function move(context: CommandContext, ids: string[], options: CommonOptions): Promise<void> {
  const { isHosted, text } = context;
  const scope = chosenScope(options);
  if (isHosted && scope === 'project') throw new Error(text.memory.onlyUserNarrows);
  const change: EntryChange = (entry) =>
    entry.scope === scope ? entry : (isHosted ? widenOffered : inOtherScope)(entry);
  // Here `--user` says where they go, not where they are.
  await changeEach(context, ids, change, (title) => text.memory.movedTo(scope, title), { json: options.json });
}

export async function importFrom(
  context: CommandContext,
  file: string | undefined,
  options: CommonOptions,
): Promise<void> {
  const { workspace, text, isHosted } = context;
  const path = file ?? findPluginNotes(workspace);
  if (!path) throw new Error(text.memory.noPluginNotes);
  const { added, skipped, warnings } = await importFile(inScope(workspace, chosenScope(options)), path, isHosted, text);
  warnings.forEach(context.warn);
  if (options.json) return context.printJson({ added, skipped, isWaiting: isHosted });
  context.print(text.memory.imported(added, skipped));
  if (isHosted && added > 0) context.print(text.memory.importWaits);
}

/** Every id is looked up before anything changes. */
async function changeEach(
  context: CommandContext,
  typedIds: string[],
  change: EntryChange,
  done: (title: string) => string,
  options: CommonOptions,
): Promise<void> {
  const { workspace, text } = context;
  const stored = await readEntries(context, options);
  const entries: MemoryEntry[] = [];
  for (const seen of new Set(typedIds.map((typed) => findEntry(context, stored, typed)))) {
    const entry = await updateAsSeen(workspace, seen, change);
    const wasInUse = seen.state === 'active' && entry.state === 'active' && !seen.pending && seen.scope === entry.scope;
    if (!options.json) report(context, entry, wasInUse ? text.memory.alreadyActive : done, {});
    entries.push(entry);
  }
  if (options.json) context.printJson(entries.map((entry) => withPath(context, entry)));
}

async function fromEditor({ text }: CommandContext, entry: MemoryEntry): Promise<EntryWording | undefined> {
  const { env, stdin } = process;
  if (!stdin.isTTY && !env.VISUAL && !env.EDITOR) throw new Error(text.memory.needsEditor);
  const host = { lendTerminal: <Result>(work: () => Promise<Result>) => work() };
  const result = await editText({ content: formatWording(entry), fileName: `${entry.id}.md`, host, text, env });
  if (result.problem) throw new Error(result.problem);
  return result.content === undefined ? entry : parseWording(result.content);
}

function report(
  context: CommandContext,
  entry: MemoryEntry,
  done: (title: string) => string,
  options: CommonOptions,
): void {
  const say = context.isHosted && isWaiting(entry) ? context.text.memory.waitsInInbox : done;
  if (options.json) context.printJson(withPath(context, entry));
  else context.print(say(`${entry.id}  ${entry.title}`));
}
