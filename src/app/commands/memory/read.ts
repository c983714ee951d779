import { isInUse } from '../../../engine/memory/delivery/plan.ts';
import { entryDetail } from '../../../engine/memory/entry/detail.ts';
import type { EntryKind, EntryState, MemoryEntry } from '../../../engine/memory/entry/entry.ts';
import { asMarkdown, asPluginNotes, exportVersion } from '../../../engine/memory/entry/export.ts';
import { byValue } from '../../../engine/memory/entry/rank.ts';
import { formatMoment, localDate } from '../../../engine/text/moments.ts';
import { titleKey } from '../../../engine/text/terms.ts';
import { readStore, type Stored } from '../../../supervisor/memory/entry/store.ts';
import { entryPath } from '../../../supervisor/memory/paths.ts';
import type { CommandContext } from '../context.ts';
import type { ExportFormat } from '../memory.ts';

const minIdPrefix = 3;
const maxListedIds = 8;

export interface JsonOption {
  json?: boolean;
}

interface ListOptions extends JsonOption {
  all?: boolean;
  state?: EntryState;
  kind?: EntryKind;
}

export async function list(context: CommandContext, options: ListOptions): Promise<void> {
  const words = context.text.memory;
  const entries = (await rankedEntries(context))
    .filter(({ state }) => (options.state ? state === options.state : options.all || state !== 'deleted'))
    .filter(({ kind }) => !options.kind || kind === options.kind);
  if (options.json) return context.printJson(entries.map((entry) => withPath(context, entry)));
  if (entries.length === 0) return context.print(options.state || options.kind ? words.noneMatch : words.noEntries);
  const rows = entries.map((entry) => {
    const marks = [
      words.stateName(entry.state),
      entry.pinned && words.pinnedMark,
      entry.isNew && words.newMark,
      entry.pending && words.changeWaits,
    ];
    return [entry.id, words.kindName(entry.kind), marks.filter(Boolean).join(', '), String(entry.count), entry.title];
  });
  context.printTable([words.listHeadings.split('|'), ...rows]);
}

export async function show(context: CommandContext, typedId: string, options: JsonOption): Promise<void> {
  const entry = findEntry(context, await readStore(context.workspace), typedId);
  if (options.json) return context.printJson(withPath(context, entry));
  const lines = entryDetail(entry, entryPath(context.workspace, entry.id), context.text);
  context.print(lines.map((line) => line.text).join('\n'));
}

/** Only JSON can say that an entry is not approved, so the other formats hold active entries alone. */
export async function exportAs(context: CommandContext, format: ExportFormat): Promise<void> {
  const entries = await rankedEntries(context);
  if (format === 'json') {
    return context.printJson({ version: exportVersion, entries: entries.filter((entry) => entry.state !== 'deleted') });
  }
  const active = entries.filter(isInUse);
  const [memory = '', rule = '', procedure = ''] = context.text.memory.exportHeadings.split('|');
  context.print(
    format === 'markdown'
      ? asMarkdown(active, { memory, rule, procedure })
      : asPluginNotes(active, formatMoment(Date.now())),
  );
}

/** By its id, its whole title, or the start of its id. */
export function findEntry(
  { workspace, text }: CommandContext,
  { entries, problems }: Stored,
  typed: string,
): MemoryEntry {
  const broken = problems.find((problem) => problem.path === entryPath(workspace, typed));
  if (broken) throw broken;
  const key = titleKey(typed);
  const tests = [
    (entry: MemoryEntry) => entry.id === typed,
    (entry: MemoryEntry) => titleKey(entry.title) === key && entry.state !== 'deleted',
    (entry: MemoryEntry) => titleKey(entry.title) === key,
    (entry: MemoryEntry) => key.length >= minIdPrefix && entry.id.toLowerCase().startsWith(key),
  ];
  const [match, ...others] = tests.map((test) => entries.filter(test)).find((found) => found.length > 0) ?? [];
  if (!match) throw new Error(text.memory.noSuchEntry(typed));
  if (others.length > 0)
    throw new Error(
      text.memory.ambiguousId(
        typed,
        [match, ...others].slice(0, maxListedIds).map(({ id }) => id),
      ),
    );
  return match;
}

export function withPath({ workspace }: CommandContext, entry: MemoryEntry) {
  const { id, kind, title, state, ...rest } = entry;
  return { id, kind, title, state, ...rest, path: entryPath(workspace, id) };
}

async function rankedEntries(context: CommandContext): Promise<MemoryEntry[]> {
  const { entries, problems } = await readStore(context.workspace);
  for (const problem of problems) context.warn(problem.message);
  return byValue(entries, localDate(Date.now()));
}
