import type { SimpleCommand } from '../../shell/script.ts';
import type { CallFolders, ToolCall } from '../guard.ts';
import type { Target } from '../tools.ts';
import { asProgramReads } from './long-options.ts';
import { isOutside, pathsIn, reachesOutside } from './outside.ts';
import type { Pattern } from './pattern.ts';
import { hasShape, type Shape } from './shape.ts';
import { type ReadCommand, spellingsFor, wrapperSpellingsFor } from './spellings.ts';
import { subjectsOf } from './subjects.ts';

/** What a guard can ask of one simple command, path or text. */
export interface Reading {
  subject: string;
  textsFor(pattern: Pattern, side: 'match' | 'unless'): string[];
  hasShape(shape: Shape): boolean;
  reachesOutside(): boolean;
}

export function commandReading(command: ReadCommand, script: SimpleCommand[], place: CallFolders | undefined): Reading {
  return {
    subject: command.text,
    textsFor: ({ source }, side) => [
      ...spellingsFor(asProgramReads(command, source, side), source),
      ...(side === 'unless' ? wrapperSpellingsFor(command, source) : []),
    ],
    hasShape: (shape) => hasShape(asProgramReads(command, shape.flags.join(' '), 'match'), shape),
    reachesOutside: () => place !== undefined && reachesOutside(command, script, place),
  };
}

export function textReading(call: ToolCall, target: Target): Reading {
  const { place } = call;
  const subjects = subjectsOf(call, target);
  const paths = () => (target.kind === 'path' ? subjects.slice(-1) : subjects.flatMap(pathsIn));
  return {
    subject: subjects[0] ?? '',
    textsFor: () => subjects,
    hasShape: () => false,
    reachesOutside: () => place !== undefined && paths().some((path) => isOutside(path, '.', place)),
  };
}
