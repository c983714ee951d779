import type { IdleEffect } from '../../engine/idle/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createIdleRunner(_context: RunnerContext): Runner<IdleEffect> {
  return { run() {} };
}
