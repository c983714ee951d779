import type { MemoryEffect } from '../../engine/memory/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createMemoryRunner(_context: RunnerContext): Runner<MemoryEffect> {
  return { run() {} };
}
