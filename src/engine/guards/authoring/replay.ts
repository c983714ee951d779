import type { CallFolders, NumberedGuard } from '../guard.ts';
import { type PastCall, shownSubject } from '../history.ts';
import { compileGuards, decide } from '../matcher/decide.ts';
import { coversTool } from '../tools.ts';

export interface Replay {
  /** The past calls of this guard's tools. */
  calls: number;
  /** Newest first. */
  hits: { atMs: number; subject: string }[];
}

/** What a guard would have done, had it been on. */
export function replay(guard: NumberedGuard, pastCalls: PastCall[], place?: CallFolders): Replay {
  const guards = compileGuards([guard]);
  const calls = pastCalls.filter((call) => coversTool(guard.tool, call.tool));
  const hits = calls.flatMap((call) =>
    decide(guards, { ...call, place }).hits.map(({ subject }) => ({ atMs: call.atMs, subject: shownSubject(subject) })),
  );
  return { calls: calls.length, hits: hits.reverse() };
}
