import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { rowOf } from '../../../engine/memory/learning/row.ts';
import type { Happening, Row } from '../../../engine/memory/learning/slice.ts';
import type { Place } from '../../../engine/memory/progress/memo.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { spoolFolder } from '../paths.ts';

/** A stretch of one conversation between two notes runs is a slice. Each has a file, with a line per happening. */
export interface Unspooled {
  slice: string;
  /** Tells the copies of a line apart from other lines: at exit one may be written twice. */
  serial: number;
  conversation: string;
  atMs: number;
  happening: Happening;
}

export interface SpoolLine {
  serial: number;
  conversation: string;
  place: Place;
  row: Row;
}

export const spoolVersion = 1;

/** The process id in the name says whose it is to read. */
export function slicePath(workspace: Workspace, slice: string, ownerPid = process.pid): string {
  return join(spoolFolder(workspace), `${slice}.${ownerPid}.jsonl`);
}

export function spoolLineOf({ serial, conversation, atMs, happening }: Unspooled, place: Place): SpoolLine {
  return { serial, conversation, place, row: rowOf(happening, atMs) };
}

/** The newline comes first, so that a line torn by a kill or a full disk does not spoil the next. */
export function formatSpoolLine(line: SpoolLine): string {
  return `\n${JSON.stringify({ version: spoolVersion, ...line })}`;
}

export function newSlice(atMs: number): string {
  return `${atMs.toString(36)}-${randomBytes(3).toString('hex')}`;
}

export function startOf(slice: string): number {
  return Number.parseInt(slice, 36);
}
