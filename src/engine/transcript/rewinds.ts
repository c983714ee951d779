import { type Entry, identityOf } from './entry.ts';
import type { Row } from './row.ts';

export interface Rewinds {
  /** Takes a file's entries in order, with any numbers that grow as their positions. Only prompts matter. */
  follow(entry: Entry, row: Row, position: number): void;
  /** As far as the file has been followed. */
  covers(position: number): boolean;
}

/** A rewind leaves no mark but this: the next prompt has the same parent as the first one taken back. */
export function createRewinds(): Rewinds {
  const prompts = new Map<string, number>();
  const promptAfter = new Map<string | null, number>();
  const stretches: { start: number; end: number }[] = [];
  return {
    follow(entry, { parentUuid }, position) {
      if (entry.kind !== 'prompt' || entry.origin !== 'human' || entry.isQueued || parentUuid === undefined) return;
      const original = prompts.get(identityOf(entry));
      const abandoned = promptAfter.get(parentUuid);
      if (original === undefined) {
        prompts.set(identityOf(entry), position);
        if (abandoned !== undefined) stretches.push({ start: abandoned, end: position });
      }
      promptAfter.set(parentUuid, original ?? position);
    },
    covers: (position) => stretches.some(({ start, end }) => start <= position && position < end),
  };
}
