import { basename } from 'node:path';
import { plainLine } from '../../engine/text/plain.ts';
import { cut, widthOf } from '../ui/cells.ts';
import type { PaneLine, RowSegment, SectionInput } from './section.ts';

/** One line, when a dialog in another terminal needs an answer. */
export function waitingLines(input: SectionInput): PaneLine[] {
  return describeWaiting(input).map((left) => ({ left, style: 'warning' }));
}

export function waitingSegments(input: SectionInput): RowSegment[] {
  return describeWaiting(input).map((text) => ({ text, style: 'warning', priority: 75 }));
}

function describeWaiting({ snapshot: { terminals }, text: { status: text }, columns }: SectionInput): string[] {
  const [directory, ...more] = terminals.waitingDirectories;
  if (directory === undefined) return [];
  if (more.length > 0) return [text.areWaiting(more.length + 1)];
  // This terminal's own folder would not tell the two apart.
  const name = directory === terminals.directory ? text.anotherTerminal : plainLine(basename(directory));
  return [text.isWaiting(cut(name, columns - widthOf(text.isWaiting(''))))];
}
