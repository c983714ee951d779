import { redact } from '../redaction/redact.ts';
import { estimateTokens } from '../text/figures.ts';
import { plainLine } from '../text/plain.ts';
import type { MemoryEntry } from './entry.ts';
import { coverageBy, type InstructionFile } from './instructions.ts';
import { digestHead, openingNotes } from './notes-text.ts';
import { byValue } from './rank.ts';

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

/** The whole text, its introduction included, stays within the budget. */
export function planNotes({ entries, instructionFiles, budgetTokens, digestPath, today }: PlanInput): Plan {
  const fileThatSays = coverageBy(instructionFiles);
  const notes: Note[] = [];
  const leftOut: LeftOut[] = [];
  let roomTokens = budgetTokens - estimateTokens(openingNotes([], digestPath, entries.length));
  const hasRoomForIntro = roomTokens >= 0;
  for (const entry of byValue(entries.filter(isInUse), today)) {
    const fits = () => estimateTokens(`${lineOf(entry)}\n`) <= roomTokens;
    const path = entry.promotion?.status === 'promoted' ? entry.promotion.path : fits() && fileThatSays(entry);
    if (path) {
      leftOut.push({ entry, reason: 'said', path });
      continue;
    }
    // A file edited by hand may hold a secret. Redaction is the slow step, so it comes last.
    const line = path === false ? '' : redact(lineOf(entry));
    const tokens = estimateTokens(`${line}\n`);
    if (line === '' || tokens > roomTokens) leftOut.push({ entry, reason: 'budget' });
    else {
      notes.push({ id: entry.id, title: redact(entry.title), line });
      roomTokens -= tokens;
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
  return `${digestHead}\n\n${kept.map((entry) => `${redact(lineOf(entry))}\n`).join('')}`;
}

export function isInUse(entry: MemoryEntry): boolean {
  return entry.state === 'active';
}

function lineOf({ title, body }: MemoryEntry): string {
  const parts = body.split('\n').map(plainLine).filter(Boolean);
  return parts.length > 0 ? `- ${title}: ${parts.join(' | ')}` : `- ${title}`;
}
