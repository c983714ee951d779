import type { ProgressEffect } from '../../engine/progress/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createProgressRunner(_context: RunnerContext): Runner<ProgressEffect> {
  return { run() {} };
}
