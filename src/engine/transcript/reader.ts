import { entriesOf } from './entries.ts';
import { type Entry, identityOf } from './entry.ts';
import { createRewinds } from './rewinds.ts';
import { parseRow, type Row } from './row.ts';

export interface Transcript {
  /** In the file's order, each once. */
  entries: Entry[];
  /** Lines that are cut off, damaged, too long or in a form that we do not know. */
  badRows: number;
}

export function readTranscript(lines: Iterable<string>): Transcript {
  const reader = createReader();
  for (const line of lines) reader.add(line);
  return reader.finish();
}

/** Takes one file's lines in order. */
export function createReader(): { add(line: string): void; finish(): Transcript } {
  const entries: Entry[] = [];
  const known = new Set<string>();
  const rewinds = createRewinds();
  const queue = createQueue();
  let badRows = 0;

  function addEntry(entry: Entry, row: Row): void {
    rewinds.follow(entry, row, entries.length);
    if (row.copyOf || known.has(identityOf(entry))) return;
    known.add(identityOf(entry));
    entries.push(entry);
  }

  return {
    add(line) {
      if (line.trim() === '') return;
      const row = parseRow(line);
      if (!row) badRows++;
      else for (const entry of [...entriesOf(row), ...queue.follow(row)]) addEntry(entry, row);
    },
    finish() {
      for (const [position, entry] of entries.entries()) if (rewinds.covers(position)) entry.isRewound = true;
      return { entries: entries.filter((entry) => !queue.isRepeated(entry)), badRows };
    },
  };
}

/** In older releases, the queue's own log is the only trace of a message that joined a running turn. */
function createQueue() {
  const taken = new Set<Entry>();
  let waiting: Row[] = [];
  let hasOwnRows = false;
  return {
    follow(row: Row): Entry[] {
      hasOwnRows ||= row.attachment?.type === 'queued_command';
      if (row.type !== 'queue-operation') return [];
      if (row.operation === 'enqueue') {
        waiting.push(row);
        return [];
      }
      const first = waiting.shift();
      if (row.operation === 'popAll') waiting = [];
      if (row.operation !== 'remove') return [];
      const prompt = row.content ?? first?.content;
      // A command leaves the queue to run after the turn, and then has a row of its own.
      if (typeof prompt === 'string' && /^\/[\w:-]+(?:\s|$)/.test(prompt)) return [];
      const attachment = { type: 'queued_command', prompt };
      const entries = entriesOf({ ...row, type: 'attachment', attachment });
      for (const entry of entries) taken.add(entry);
      return entries;
    },
    isRepeated: (entry: Entry) => hasOwnRows && taken.has(entry),
  };
}

/** Puts each subagent's entries among the main conversation's, by time. One that began in a rewound stretch is rewound. */
export function withSubagents(main: Transcript, subagents: Transcript[]): Transcript {
  const known = new Set(main.entries.map(identityOf));
  const added = subagents
    .flatMap(({ entries }) => {
      const startMs = entries[0]?.atMs ?? 0;
      const isRewound = main.entries.findLast((entry) => entry.atMs <= startMs)?.isRewound;
      return entries.filter((entry) => !known.has(identityOf(entry))).map((entry) => ({ ...entry, isRewound }));
    })
    .sort((a, b) => b.atMs - a.atMs);
  const entries: Entry[] = [];
  for (const entry of main.entries) {
    for (let next = added.at(-1); next && next.atMs < entry.atMs; next = added.at(-1))
      entries.push(...added.splice(-1));
    entries.push(entry);
  }
  const badRows = subagents.reduce((sum, subagent) => sum + subagent.badRows, main.badRows);
  return { entries: entries.concat(added.reverse()), badRows };
}
