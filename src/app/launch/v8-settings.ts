import { createRequire } from 'node:module';

/** V8's defaults suit a busy server. We work in short bursts, all day, beside a program that needs the same machine. */
const flags = [
  // Under steady load the main thread's young generation would grow to 32 MB.
  '--semi-space-growth-factor=1',
  // Each thread's old generation would hold up to three times as much garbage as data.
  '--heap-growing-percent=30',
  // Inlining doubles the optimising compiler's work, which our bursts never earn back.
  '--no-turbo-inlining',
  // A pattern would be compiled twice, and those for redaction anew in each worker.
  '--no-regexp-tier-up',
  // After each burst, one collection gives the memory back. V8 would run up to three.
  '--memory-reducer-single-gc',
];

/** V8 refuses any code cache that was made under other flags, Node's own included. So this waits until the launch is over. */
export function tuneV8(): void {
  const v8: typeof import('node:v8') = createRequire(import.meta.url)('node:v8');
  v8.setFlagsFromString(flags.join(' '));
}
