import { type Scope, scopes } from '../../../engine/core/scope.ts';
import { isInUse } from '../../../engine/memory/delivery/plan.ts';
import { entryDetail } from '../../../engine/memory/entry/detail.ts';
import type { EntryKind, EntryState, MemoryEntry } from '../../../engine/memory/entry/entry.ts';
import { asMarkdown, asPluginNotes, exportVersion } from '../../../engine/memory/entry/export.ts';
import { maxImportEntries } from '../../../engine/memory/entry/import.ts';
import { byValue } from '../../../engine/memory/entry/rank.ts';
import { formatMoment, localDate } from '../../../engine/text/moments.ts';
import { titleKey } from '../../../engine/text/terms.ts';
import { type Listed, readBothStores, readStore } from '../../../supervisor/memory/entry/store.ts';
import { pathOfEntry } from '../../../supervisor/memory/paths.ts';
import { inScope } from '../../../supervisor/storage/scope.ts';
import type { CommandContext } from '../context.ts';
import type { ExportFormat } from '../memory.ts';

const minIdPrefix = 3;
const maxListedIds = 8;

export interface CommonOptions {
  json?: boolean;
  /** Without it a command adds to this project, and looks in both stores. */
  user?: boolean;
}

interface ListOptions extends CommonOptions {
  all?: boolean;
  state?: EntryState;
  kind?: EntryKind;
}

export async function list(context: CommandContext, options: ListOptions): Promise<void> {
  const words = context.text.memory;
  const entries = ranked(context, await readEntries(context, options))
    .filter(({ state }) => (options.state ? state === options.state : options.all || state !== 'deleted'))
    .filter(({ kind }) => !options.kind || kind === options.kind);
  if (options.json) return context.printJson(entries.map((entry) => withPath(context, entry)));
  if (entries.length === 0) return context.print(options.state || options.kind ? words.noneMatch : words.noEntries);
  const rows = entries.map((entry) => {
    const marks = [
      words.stateName(entry.state),
      entry.scope === 'user' && words.scopeName('user'),
      entry.pinned && words.pinnedMark,
      entry.isNew && words.newMark,
      entry.pending && words.changeWaits,
    ];
    return [entry.id, words.kindName(entry.kind), marks.filter(Boolean).join(', '), String(entry.count), entry.title];
  });
  context.printTable([words.listHeadings.split('|'), ...rows]);
}

export async function show(context: CommandContext, typedId: string, options: CommonOptions): Promise<void> {
  const entry = findEntry(context, await readEntries(context, options), typedId);
  if (options.json) return context.printJson(withPath(context, entry));
  const lines = entryDetail(entry, pathOfEntry(context.workspace, entry), context.text);
  context.print(lines.map((line) => line.text).join('\n'));
}

/** Only JSON can say that an entry is not approved, so the other formats hold active entries alone. */
export async function exportAs(context: CommandContext, format: ExportFormat, options: CommonOptions): Promise<void> {
  const entries = ranked(context, await readStore(inScope(context.workspace, chosenScope(options))));
  if (format !== 'markdown' && entries.length > maxImportEntries)
    context.warn(context.text.memory.exportTooLarge(maxImportEntries));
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

/** By its id, its whole title, or the start of its id. The project's own comes first. */
export function findEntry(
  { workspace, text }: CommandContext,
  { entries, problems }: Listed,
  typed: string,
): MemoryEntry {
  const broken = problems.find((problem) =>
    scopes.some((scope) => problem.path === pathOfEntry(workspace, { id: typed, scope })),
  );
  if (broken) throw broken;
  const key = titleKey(typed);
  const tests = [
    (entry: MemoryEntry) => entry.id === typed,
    (entry: MemoryEntry) => titleKey(entry.title) === key && entry.state !== 'deleted',
    (entry: MemoryEntry) => titleKey(entry.title) === key,
    (entry: MemoryEntry) => key.length >= minIdPrefix && entry.id.toLowerCase().startsWith(key),
  ];
  const found = tests.flatMap((test) =>
    scopes.map((scope) => entries.filter((entry) => entry.scope === scope && test(entry))),
  );
  const [match, ...others] = found.find((matches) => matches.length > 0) ?? [];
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
  return { id, kind, title, state, ...rest, path: pathOfEntry(workspace, entry) };
}

export function chosenScope({ user }: CommonOptions): Scope {
  return user ? 'user' : 'project';
}

export function readEntries({ workspace }: CommandContext, { user }: CommonOptions): Promise<Listed> {
  return user ? readStore(inScope(workspace, 'user')) : readBothStores(workspace);
}

function ranked(context: CommandContext, { entries, problems }: Listed): MemoryEntry[] {
  for (const problem of problems) context.warn(problem.message);
  return byValue(entries, localDate(Date.now()));
}
