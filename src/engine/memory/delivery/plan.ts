import { redact } from '../../redaction/redact.ts';
import { coverageBy, type InstructionFile } from '../../text/coverage.ts';
import { estimateTokens } from '../../text/figures.ts';
import { plainLine } from '../../text/plain.ts';
import { statementOf } from '../../text/statement.ts';
import { subjectTerms, termsOf } from '../../text/terms.ts';
import type { MemoryEntry } from '../entry/entry.ts';
import { byValue } from '../entry/rank.ts';
import { digestHead, type Note, openingNotes, sharedMark } from './prompts.ts';

export type LeftOut = { entry: MemoryEntry } & (
  | { reason: 'budget' }
  | { reason: 'said'; path: string }
  /** It is for all projects, and this project has its own entry on the subject. */
  | { reason: 'overridden'; title: string }
);

/** What a new conversation receives. */
export interface Plan {
  /** Empty when there is nothing to say. */
  text: string;
  notes: Note[];
  leftOut: LeftOut[];
}

export interface PlanInput {
  entries: MemoryEntry[];
  /** What the conversation has loaded, and the skills that entries were promoted to, where they exist here. */
  instructionFiles: InstructionFile[];
  skillFiles?: InstructionFile[];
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
const knownSubjects = new WeakMap<MemoryEntry, string>();

/** The whole text, its introduction included, stays within the budget. */
export function planNotes(input: PlanInput): Plan {
  const { entries, budgetTokens, digestPath, today } = input;
  const inUse = entries.filter(isInUse);
  const fileThatSays = coverageBy(input.instructionFiles);
  const overriderOf = overridersAmong(inUse);
  const notes: Note[] = [];
  const leftOut: LeftOut[] = [];
  let roomTokens = budgetTokens - estimateTokens(openingNotes([], digestPath, entries.length, inUse.some(isShared)));
  const hasRoomForIntro = roomTokens >= 0;
  for (const entry of byValue(inUse, today)) {
    // The title is measured first, so that entries past the budget need not be redacted.
    const fits = estimateTokens(entry.title) <= roomTokens && lineOf(entry).tokens <= roomTokens;
    const isPromoted = entry.promotion?.status === 'promoted';
    const path = (isPromoted && promotedCopyOf(entry, input)) || ((fits || isPromoted) && fileThatSays(entry));
    const overrider = overriderOf(entry);
    if (overrider) leftOut.push({ entry, reason: 'overridden', title: overrider.title });
    else if (path) leftOut.push({ entry, reason: 'said', path });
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
  return { text: isEmpty ? '' : openingNotes(lines, digestPath, moreCount, inUse.some(isShared)), notes, leftOut };
}

/**
 * The file that the notes point to. It holds neither evidence nor anything that waits for approval. Worktrees share it,
 * so it keeps what one of them has promoted.
 */
export function digestOf(entries: MemoryEntry[]): string {
  const inUse = entries.filter(isInUse);
  const overriderOf = overridersAmong(inUse);
  const lines = inUse.filter((entry) => !overriderOf(entry)).map((entry) => `${lineOf(entry).text}\n`);
  return `${digestHead}\n\n${lines.join('')}`;
}

export function isInUse(entry: MemoryEntry): boolean {
  return entry.state === 'active';
}

function isShared(entry: MemoryEntry): boolean {
  return entry.scope === 'user';
}

/** A promotion's mark proves nothing here: another worktree, a checkout or a generator may lack the text. */
function promotedCopyOf(entry: MemoryEntry, { instructionFiles, skillFiles = [] }: PlanInput): string | undefined {
  const { promotion, title } = entry;
  const skill = skillFiles.filter(({ path }) => promotion?.status === 'promoted' && path === promotion.path);
  const wanted = [title, statementOf(entry).headline].map((text) => termsOf(text).join(' '));
  const isCopy = (line: string) => wanted.includes(termsOf(line).join(' '));
  return [...skill, ...instructionFiles].find(({ content }) => content.split('\n').some(isCopy))?.path;
}

/** Finds the project's entry on the subject of one for all projects. The model settles the conflicts that words hide. */
function overridersAmong(entries: MemoryEntry[]): (entry: MemoryEntry) => MemoryEntry | undefined {
  const own = entries.some(isShared) ? entries.filter((entry) => !isShared(entry)) : [];
  const bySubject = new Map(own.map((entry) => [subjectOf(entry), entry]));
  return (entry) => (isShared(entry) ? bySubject.get(subjectOf(entry)) : undefined);
}

function subjectOf(entry: MemoryEntry): string {
  const subject = knownSubjects.get(entry) ?? (subjectTerms(entry.title).sort().join() || entry.title);
  knownSubjects.set(entry, subject);
  return subject;
}

/** It is redacted here too, because a file edited by hand may hold a secret. */
function lineOf(entry: MemoryEntry): Line {
  const known = knownLines.get(entry);
  if (known) return known;
  const { headline, details } = statementOf(entry);
  const [title = '', ...rest] = redact([headline, ...details].join('\n'))
    .split('\n')
    .map(plainLine)
    .filter(Boolean);
  const said = rest.length > 0 ? `${title.replace(/[.。]$/, '')}: ${rest.join(' | ')}` : title;
  const text = isShared(entry) ? `- ${said} ${sharedMark}` : `- ${said}`;
  const line = { text, tokens: estimateTokens(`${text}\n`) };
  knownLines.set(entry, line);
  return line;
}
