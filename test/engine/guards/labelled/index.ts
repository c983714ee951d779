import type { NumberedGuard } from '../../../../src/engine/guards/guard.ts';
import { databases } from './databases.ts';
import { git } from './git.ts';
import { infrastructure } from './infrastructure.ts';
import { packages } from './packages.ts';
import { pushing } from './pushing.ts';
import { system } from './system.ts';

/** For each guard, the commands that its author would want stopped, and near misses that they would not. */
const sets = Object.entries({ ...pushing, ...git, ...system, ...packages, ...infrastructure, ...databases });

export const labelledGuards: NumberedGuard[] = sets.map(([name, { guard }], index) => ({
  id: index + 1,
  name,
  tool: 'Bash',
  mode: 'deny',
  message: `Keep to the ${name} rule.`,
  ...guard,
}));

/** Model-labelled. These are only ever judged as strings: never run them. */
export const labelledCommands = sets.flatMap(([, { hits, misses }], index) => [
  ...hits.map((command) => ({ guardId: index + 1, command, isHit: true })),
  ...misses.map((command) => ({ guardId: index + 1, command, isHit: false })),
]);
