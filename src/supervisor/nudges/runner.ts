import type { NudgesEffect } from '../../engine/nudges/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createNudgesRunner(_context: RunnerContext): Runner<NudgesEffect> {
  return { run() {} };
}
