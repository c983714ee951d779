import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { rowOf } from '../../../engine/memory/learning/row.ts';
import type { Happening, Row } from '../../../engine/memory/learning/slice.ts';
import type { Checkout } from '../../../engine/memory/progress/memo.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { unreadFolder } from '../paths.ts';

/** A stretch of one conversation between two notes runs is a slice. Each has a file, with a line per happening. */
export interface Unwritten {
  slice: string;
  /** Tells the copies of a line apart from other lines: at exit one may be written twice. */
  serial: number;
  conversation: string;
  atMs: number;
  happening: Happening;
}

export interface SliceLine {
  serial: number;
  conversation: string;
  place: Checkout;
  row: Row;
}

export const sliceVersion = 1;

/** The name holds the id of the process that may read the file. */
export function slicePath(workspace: Workspace, slice: string, ownerPid = process.pid): string {
  return join(unreadFolder(workspace), `${slice}.${ownerPid}.jsonl`);
}

export function sliceLineOf({ serial, conversation, atMs, happening }: Unwritten, place: Checkout): SliceLine {
  return { serial, conversation, place, row: rowOf(happening, atMs) };
}

/** The newline comes first, so that a line torn by a kill or a full disk does not spoil the next. */
export function formatSliceLine(line: SliceLine): string {
  return `\n${JSON.stringify({ version: sliceVersion, ...line })}`;
}

export function newSlice(atMs: number): string {
  return `${atMs.toString(36)}-${randomBytes(3).toString('hex')}`;
}

export function startOf(slice: string): number {
  return Number.parseInt(slice, 36);
}
