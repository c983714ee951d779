import * as z from 'zod/mini';
import { isoDate } from '../../text/moments.ts';
import { plainLine, plainText } from '../../text/plain.ts';
import {
  type EntryWording,
  entryKinds,
  entryStates,
  type MemoryEntry,
  memoryTypes,
  newEntry,
  origins,
  waitReasons,
} from './entry.ts';
import { readFields, splitFrontMatter, writeFields } from './front-matter.ts';

export const entryVersion = 1;

export type EntryFault =
  | { fault: 'no-front-matter' | 'no-title' }
  | { fault: 'newer'; version: number }
  | { fault: 'syntax'; line: number }
  | { fault: 'value'; field: string };

const lowered = z.pipe(
  z.string(),
  z.transform((value) => value.trim().toLowerCase()),
);
const choice = <const Values extends readonly string[]>(values: Values) => z.optional(z.pipe(lowered, z.enum(values)));
const flag = z.optional(z.stringbool());
const count = z.pipe(z.coerce.number(), z.int().check(z.positive()));
const line = z.optional(z.pipe(z.string(), z.transform(plainLine)));
const date = z.optional(z.pipe(z.pipe(z.string(), z.transform(isoDate)), z.iso.date()));
const evidence = z.object({ date, conversation: line, text: line, quote: line, slice: line });

/** The fields of the front matter, read from YAML in which every value is a string. */
export const storedFields = z.object({
  kind: choice(entryKinds),
  type: choice(memoryTypes),
  state: choice(entryStates),
  count: z.optional(count),
  pinned: flag,
  new: flag,
  stale: flag,
  origin: choice(origins),
  updated: date,
  waiting: choice(waitReasons),
  promotion: z.optional(
    z.union([
      z.object({ status: z.literal('promoted'), path: z.string(), atCount: count }),
      z.object({ status: z.literal('declined') }),
    ]),
  ),
  pending: z.optional(
    z.union([
      z.object({
        change: z.literal('edit'),
        title: z.string(),
        body: z._default(z.string(), ''),
        evidence: z.optional(evidence),
      }),
      z.object({ change: z.literal('archive'), evidence: z.optional(evidence) }),
      z.object({ change: z.enum(['restore', 'widen']) }),
    ]),
  ),
  evidence: z.optional(z.array(evidence)),
});

export function parseEntry(id: string, saved: string): MemoryEntry | EntryFault {
  const parts = splitFrontMatter(saved);
  if (!parts) return { fault: 'no-front-matter' };
  const read = readFields(parts.yaml);
  if ('errorLine' in read) return { fault: 'syntax', line: read.errorLine + 1 };
  const values = read.fields;
  const version = Number(values.version ?? entryVersion);
  if (version > entryVersion) return { fault: 'newer', version };
  if (version !== entryVersion) return { fault: 'value', field: 'version' };
  const fields = storedFields.safeParse(values);
  if (!fields.success) return { fault: 'value', field: String(fields.error.issues[0]?.path[0]) };
  const wording = parseWording(parts.markdown);
  if (!wording) return { fault: 'no-title' };
  const { new: isNew = false, stale: isStale = false, waiting, ...rest } = fields.data;
  // A file without a state is not taken for approved: the line may have been lost.
  const entry = newEntry(id, { kind: 'memory', state: 'proposed', ...rest, ...wording, isNew, isStale });
  return waiting ? { ...entry, waitReason: waiting } : entry;
}

/** Given the file as it stands, it keeps the user's comments and fields. */
export function formatEntry(entry: MemoryEntry, previous?: { entry: MemoryEntry; saved: string }): string {
  const yaml = previous && splitFrontMatter(previous.saved)?.yaml;
  const fields = writeFields(fieldsOf(entry), previous ? fieldsOf(previous.entry) : {}, yaml);
  return `---\n${fields}---\n${formatWording(entry)}`;
}

/** The part of an entry that people write: its first line is the title. */
export function parseWording(markdown: string): EntryWording | undefined {
  const [first = '', ...rest] = plainText(markdown).trim().split('\n');
  const title = plainLine(first.replace(/^#+/, ''));
  const body = rest.map((text) => text.trimEnd()).join('\n');
  return title ? { title, body: body.trim() } : undefined;
}

export function formatWording({ title, body }: EntryWording): string {
  return body ? `# ${title}\n\n${body}\n` : `# ${title}\n`;
}

function fieldsOf(entry: MemoryEntry) {
  return {
    version: entryVersion,
    kind: entry.kind,
    type: entry.type,
    state: entry.state,
    count: entry.count,
    pinned: entry.pinned,
    new: entry.isNew || undefined,
    stale: entry.isStale || undefined,
    origin: entry.origin,
    updated: entry.updated,
    waiting: entry.waitReason,
    promotion: entry.promotion,
    pending: entry.pending,
    evidence: entry.evidence.length > 0 ? entry.evidence : undefined,
  };
}
