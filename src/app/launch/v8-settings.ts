// V8's defaults suit a busy server. We work in short bursts, all day, beside a program that needs the same machine.
// Only a flag that V8 reads afresh for each decision may stand here. Others, such as `--regexp-tier-up` and the
// `--parallel` ones, crash a running process.
import type { Host } from '../../supervisor/terminal/types.ts';

/** By then the functions that a launch needs have all been compiled. `main.ts` saves their cache first, by an earlier timer. */
export const launchMs = 3000;
/** Some thirty long replies, or the start of a flood. From then on, optimised code earns back what it costs. */
const muchOutputBytes = 1_000_000;

const heapFlags = [
  // Under steady load the main thread's young generation would grow to 32 MB.
  '--semi-space-growth-factor=1',
  // Each thread's old generation would grow to nearly three times its live data.
  '--heap-growing-percent=30',
];

/** V8 refuses any code cache that was made under other flags, Node's own included. So this waits out the launch. */
export function tuneV8(host: Pick<Host, 'on'>): void {
  const flags = renamedFlags(Number.parseInt(process.versions.node, 10));
  if (!flags) return;
  setTimeout(() => {
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    // Inlining doubles the optimising compiler's work.
    setFlagsFromString([...heapFlags, flags.collectOnce, flags.optimiseLate, '--no-turbo-inlining'].join(' '));
    let outputBytes = 0;
    const stopCounting = host.on('output', (bytes) => {
      outputBytes += bytes;
      if (outputBytes < muchOutputBytes) return;
      stopCounting();
      setFlagsFromString(`${flags.optimiseAsUsual} --turbo-inlining`);
    });
  }, launchMs).unref();
}

/** V8 prints over the screen when given a flag that it does not know, so a Node that we have not tried gets none. */
function renamedFlags(nodeMajor: number) {
  if (nodeMajor === 20) {
    return {
      collectOnce: '--memory-reducer-single-gc',
      optimiseLate: '--ticks-before-optimization=400',
      optimiseAsUsual: '--ticks-before-optimization=3',
    };
  }
  if (nodeMajor < 22 || nodeMajor > 26) return undefined;
  return {
    collectOnce: '--memory-reducer-gc-count=1',
    optimiseLate: '--invocation-count-for-turbofan=30000',
    optimiseAsUsual: '--invocation-count-for-turbofan=3000',
  };
}
