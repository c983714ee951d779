import { createRequire } from 'node:module';

/**
 * V8's defaults suit a busy server. We work in short bursts, all day, beside a program that needs the same machine.
 * Only a flag that V8 reads afresh for each decision may stand here. Others, such as `--regexp-tier-up`, crash a
 * running process. These are known to Node 20 to 26.
 */
const flags = [
  // Under steady load the main thread's young generation would grow to 32 MB.
  '--semi-space-growth-factor=1',
  // Each thread's old generation would grow to nearly three times its live data.
  '--heap-growing-percent=30',
  // Inlining doubles the optimising compiler's work, which our bursts never earn back.
  '--no-turbo-inlining',
];

/**
 * An idle heap is collected once, not three times, and only code that stays hot is optimised. V8 has renamed both
 * flags, and prints over the screen when given one that it does not know.
 */
function renamedFlags(nodeMajor: number): string[] {
  if (nodeMajor === 20) return ['--memory-reducer-single-gc', '--interrupt-budget=12000000'];
  if (nodeMajor >= 22 && nodeMajor <= 26)
    return ['--memory-reducer-gc-count=1', '--invocation-count-for-turbofan=30000'];
  return [];
}

/** V8 refuses any code cache that was made under other flags, Node's own included. So this waits until the launch is over. */
export function tuneV8(): void {
  const v8: typeof import('node:v8') = createRequire(import.meta.url)('node:v8');
  v8.setFlagsFromString([...flags, ...renamedFlags(Number.parseInt(process.versions.node, 10))].join(' '));
}
