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

/** V8 refuses any code cache that was made under other flags, Node's own included. So this waits until the launch is over. */
export function tuneV8(): void {
  const v8: typeof import('node:v8') = createRequire(import.meta.url)('node:v8');
  v8.setFlagsFromString(flags.join(' '));
}
