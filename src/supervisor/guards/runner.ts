import type { GuardsEffect } from '../../engine/guards/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createGuardsRunner(_context: RunnerContext): Runner<GuardsEffect> {
  return { run() {} };
}
