import type { ModelFailure } from '../ledger/request.ts';
import type { Note } from './delivery/prompts.ts';
import type { EntryDraft } from './entry/entry.ts';
import type { Tally } from './learning/learn.ts';
import type { Happening } from './learning/slice.ts';
import type { Memo } from './progress/memo.ts';

/** An instruction file that Claude Code named at an opening. */
export interface ListedFile {
  path: string;
  content?: string;
}

/** `correction` is a message that reads as one, or as a standing instruction. `leftover` is what earlier launches left. */
export type Trigger = 'correction' | 'messages' | 'idle' | 'handoff' | 'asked' | 'leftover';

/** When the next notes run comes. `due` is at this turn's end. */
export type Schedule = 'running' | 'due' | 'automatic' | 'off' | 'home' | 'no-history';

/** The stored entries, as far as the engine needs to know them. */
export interface Overview {
  /** For a new conversation. Empty when there is nothing to say. */
  text: string;
  notes: Note[];
  activeIds: string[];
  counts: { waiting: number; new: number; overBudget: number };
  /** How many were archived for their age just now. */
  archivedNow: number;
  /** Changes whenever any entry does. */
  signature: string;
  problems: string[];
  /** The instruction files that were taken into account. */
  instructionPaths: string[];
  /** Those of them on whose word an entry is left out. */
  coveringPaths: string[];
  /** The notes file of ctx-handoff, while it has not been imported or declined. */
  importPath?: string;
  hasLeftovers: boolean;
  /** Conversations started in the home folder have no project in common. */
  isHomeFolder: boolean;
}

export interface RunFailure {
  reason: ModelFailure | 'unusable';
  status?: number;
  /** For the user, where we know more than the reason says. */
  explanation?: string;
}

export interface RunOutcome {
  /** How many conversations were read and committed. */
  conversations: number;
  tally: Tally;
  /** Actions dropped for their form. */
  rejected: number;
  failure?: RunFailure;
}

export type MemoryEvent =
  /** The stored entries changed: after a notes run, from the review view, or from outside. */
  | { type: 'memory/changed' }
  /** Something happened to the files, perhaps nothing that matters. */
  | { type: 'memory/touched' }
  | { type: 'memory/surveyed'; round: number; overview: Overview }
  | { type: 'memory/survey-failed'; round: number; detail: string }
  | { type: 'memory/given-loaded'; conversation: string; notes: Note[] }
  | { type: 'memory/memo-loaded'; memo: Memo | undefined }
  | { type: 'memory/run-ended'; outcome: RunOutcome }
  /** The user pressed Enter. Each is a reading of the line, from their keys or from the prompt box. */
  | { type: 'memory/line-entered'; readings: string[] }
  | { type: 'memory/remembered'; eventId: number; reply: string }
  | { type: 'memory/model-replaced'; wanted: string; used: string };

export type MemoEffect =
  /** `memory/memo-loaded` follows, with the memo that is on offer here. It also comes when a memo's file changes. */
  | { type: 'memory/load-memo' }
  | { type: 'memory/mark-memo-offered'; asOfMs: number }
  | { type: 'memory/mark-memo-covered'; conversation: string; atMs: number };

export type MemoryEffect =
  | MemoEffect
  | { type: 'memory/record'; happening: Happening; conversation: string; atMs: number }
  | { type: 'memory/load-given'; conversation: string }
  | { type: 'memory/save-given'; conversation: string; notes: Note[] }
  /** Of several that wait, only the last round is answered. */
  | { type: 'memory/survey'; round: number; instructionFiles?: ListedFile[] }
  | { type: 'memory/run'; trigger: Trigger; instructionFiles?: ListedFile[] }
  /** `memory/remembered` follows. */
  | { type: 'memory/remember'; eventId: number; draft: EntryDraft };
