export interface Clock {
  nowMs(): number;
  /** Calls back at a wall-clock time, never synchronously. Returns the way to cancel. */
  at(atMs: number, callback: () => void): () => void;
}

/** Node's timers stand still while a laptop sleeps, so a long wait looks at the wall clock this often. */
const recheckMs = 15_000;

export const wallClock: Clock = {
  nowMs: () => Date.now(),
  at(atMs, callback) {
    let timer: NodeJS.Timeout;
    const wait = () => {
      const delayMs = Math.min(Math.max(0, atMs - Date.now()), recheckMs);
      timer = setTimeout(() => (Date.now() >= atMs ? callback() : wait()), delayMs).unref();
    };
    wait();
    return () => clearTimeout(timer);
  },
};
