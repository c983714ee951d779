import type { HandoffEffect } from '../../engine/handoff/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createHandoffRunner(_context: RunnerContext): Runner<HandoffEffect> {
  return { run() {} };
}
