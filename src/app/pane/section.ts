import type { Tone } from '../../engine/core/notice.ts';
import type { Snapshot } from '../../engine/core/snapshot.ts';
import type { AppText } from '../messages/table.ts';

export interface SectionInput {
  snapshot: Snapshot;
  text: AppText;
  nowMs: number;
  columns: number;
  /** The prefix key as the pane spells it: `^\`. */
  prefix: string;
  isFirstLaunch?: boolean;
}

export interface PaneLine {
  left: string;
  /** Set against the right edge. */
  right?: string;
  style?: Tone | 'heading' | 'muted';
  /** Draws a bar, filled to this share, in the room that `left` and `right` leave. */
  gauge?: number;
  /** Wraps over more rows instead of being cut. */
  wraps?: boolean;
  /** Left out first when the pane is short of rows. */
  isOptional?: boolean;
}

export interface RowSegment {
  text: string;
  style?: Tone | 'muted';
  /** When the row is too narrow the lowest go first. Context is 50; what needs the user now is above it. */
  priority: number;
}

/** One block of the pane. Pure and cheap: it runs as the clock moves, and the pane repaints only when its lines change. */
export interface Section {
  lines(input: SectionInput): PaneLine[];
  /** Its part of the one-row layout. */
  row?(input: SectionInput): RowSegment[];
}

/** After this a guard's hit or a nudge is history, which the Activity tab keeps. */
const recentMs = 10 * 60_000;

export function isRecent(atMs: number, nowMs: number): boolean {
  return nowMs - atMs < recentMs;
}
