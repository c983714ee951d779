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
  restored,
  useRequested,
} from '../../../engine/memory/entry/lifecycle.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { findPluginNotes } from '../../../supervisor/memory/delivery/instruction-files.ts';
import { addTyped, checkedWording, updateAsSeen } from '../../../supervisor/memory/entry/authoring.ts';
import { importFile } from '../../../supervisor/memory/entry/import.ts';
import { readStore, updateEntry } from '../../../supervisor/memory/entry/store.ts';
import { editText } from '../../ui/editor.ts';
import type { CommandContext } from '../context.ts';
import { findEntry, type JsonOption, withPath } from './read.ts';

export async function add(
  context: CommandContext,
  title: string,
  options: JsonOption & { body?: string; kind: EntryKind; type: MemoryType },
): Promise<void> {
  const { kind, body = '' } = options;
  const waiting = context.isHosted ? ({ state: 'proposed', waitReason: 'hosted' } as const) : {};
  const draft = { kind, type: kind === 'memory' ? options.type : undefined, title, body, ...waiting };
  const entry = await addTyped(context.workspace, draft, context.text);
  report(context, entry, context.text.memory.added, options);
}

export async function edit(
  context: CommandContext,
  typedId: string,
  options: JsonOption & Partial<EntryWording>,
): Promise<void> {
  const { workspace, text } = context;
  const seen = findEntry(context, await readStore(workspace), typedId);
  const { title = seen.title, body = seen.body } = options;
  const isGiven = options.title !== undefined || options.body !== undefined;
  const wording = checkedWording(isGiven ? { title, body } : await fromEditor(context, seen), text);
  if (wording.title === seen.title && wording.body === seen.body)
    return report(context, seen, () => text.memory.unchanged, options);
  const entry = await updateEntry(workspace, seen.id, (current) =>
    context.isHosted ? editRequested(current, wording) : edited(current, wording, localDate(Date.now())),
  );
  report(context, entry, text.memory.saved, options);
}

export function approve(context: CommandContext, ids: string[], options: JsonOption): Promise<void> {
  return changeEach(context, ids, context.isHosted ? useRequested : approved, context.text.memory.approved, options);
}

export function restore(context: CommandContext, ids: string[], options: JsonOption): Promise<void> {
  return changeEach(context, ids, context.isHosted ? useRequested : restored, context.text.memory.restored, options);
}

/** It puts nothing before the model and can be undone, so it never waits. */
export function remove(context: CommandContext, ids: string[], options: JsonOption): Promise<void> {
  return changeEach(context, ids, deleted, context.text.memory.deleted, options);
}

export async function importFrom(
  context: CommandContext,
  file: string | undefined,
  options: JsonOption,
): Promise<void> {
  const { workspace, text, isHosted } = context;
  const path = file ?? findPluginNotes(workspace);
  if (!path) throw new Error(text.memory.noPluginNotes);
  const { added, skipped, warnings } = await importFile(workspace, path, isHosted, text);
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
  options: JsonOption,
): Promise<void> {
  const { workspace, text } = context;
  const stored = await readStore(workspace);
  const entries: MemoryEntry[] = [];
  for (const seen of new Set(typedIds.map((typed) => findEntry(context, stored, typed)))) {
    const entry = await updateAsSeen(workspace, seen, change, text);
    const wasInUse = seen.state === 'active' && entry.state === 'active' && !seen.pending;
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
  options: JsonOption,
): void {
  const say = context.isHosted && isWaiting(entry) ? context.text.memory.waitsInInbox : done;
  if (options.json) context.printJson(withPath(context, entry));
  else context.print(say(`${entry.id}  ${entry.title}`));
}
