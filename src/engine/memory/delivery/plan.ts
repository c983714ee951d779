import { redact } from '../../redaction/redact.ts';
import { coverageBy, type InstructionFile } from '../../text/coverage.ts';
import { estimateTokens } from '../../text/figures.ts';
import { plainLine } from '../../text/plain.ts';
import type { MemoryEntry } from '../entry/entry.ts';
import { byValue } from '../entry/rank.ts';
import { digestHead, openingNotes } from './prompts.ts';

export interface Note {
  id: string;
  title: string;
  line: string;
}

export type LeftOut = { entry: MemoryEntry } & ({ reason: 'budget' } | { reason: 'said'; path: string });

/** What a new conversation receives. */
export interface Plan {
  /** Empty when there is nothing to say. */
  text: string;
  notes: Note[];
  leftOut: LeftOut[];
}

export interface PlanInput {
  entries: MemoryEntry[];
  instructionFiles: InstructionFile[];
  budgetTokens: number;
  digestPath: string;
  today: string;
}

interface Line {
  text: string;
  tokens: number;
}

/** An entry that has not changed is the same object from one reading of the store to the next. */
const knownLines = new WeakMap<MemoryEntry, Line>();

/** The whole text, its introduction included, stays within the budget. */
export function planNotes({ entries, instructionFiles, budgetTokens, digestPath, today }: PlanInput): Plan {
  const fileThatSays = coverageBy(instructionFiles);
  const notes: Note[] = [];
  const leftOut: LeftOut[] = [];
  let roomTokens = budgetTokens - estimateTokens(openingNotes([], digestPath, entries.length));
  const hasRoomForIntro = roomTokens >= 0;
  for (const entry of byValue(entries.filter(isInUse), today)) {
    // The title is measured first, so that entries past the budget need not be redacted.
    const fits = estimateTokens(entry.title) <= roomTokens && lineOf(entry).tokens <= roomTokens;
    const path = entry.promotion?.status === 'promoted' ? entry.promotion.path : fits && fileThatSays(entry);
    if (path) leftOut.push({ entry, reason: 'said', path });
    else if (!fits) leftOut.push({ entry, reason: 'budget' });
    else {
      const line = lineOf(entry);
      notes.push({ id: entry.id, title: redact(entry.title), line: line.text });
      roomTokens -= line.tokens;
    }
  }
  const moreCount = leftOut.filter(({ reason }) => reason === 'budget').length;
  const isEmpty = !hasRoomForIntro || notes.length + moreCount === 0;
  const lines = notes.map((note) => note.line);
  return { text: isEmpty ? '' : openingNotes(lines, digestPath, moreCount), notes, leftOut };
}

/** The file that the notes point to. It holds neither evidence nor anything that waits for approval. */
export function digestOf(entries: MemoryEntry[]): string {
  const kept = entries.filter((entry) => isInUse(entry) && entry.promotion?.status !== 'promoted');
  return `${digestHead}\n\n${kept.map((entry) => `${lineOf(entry).text}\n`).join('')}`;
}

export function isInUse(entry: MemoryEntry): boolean {
  return entry.state === 'active';
}

/** It is redacted here too, because a file edited by hand may hold a secret. */
function lineOf(entry: MemoryEntry): Line {
  const known = knownLines.get(entry);
  if (known) return known;
  const [title, ...rest] = redact(`${entry.title}\n${entry.body}`).split('\n').map(plainLine).filter(Boolean);
  const text = rest.length > 0 ? `- ${title}: ${rest.join(' | ')}` : `- ${title}`;
  const line = { text, tokens: estimateTokens(`${text}\n`) };
  knownLines.set(entry, line);
  return line;
}
