import { setTimeout as delay } from 'node:timers/promises';

/** A ceiling for a loaded machine. A passing test never waits this long. */
const ceilingMs = 60_000;
const pollMs = 20;

export interface WaitOptions {
  timeoutMs?: number;
  /** Names the condition in the failure. By default, its source. */
  what?: string;
  /** More for the failure's message. */
  explain?(): string;
}

/** Resolves to the condition's first truthy value. One that throws is not met yet. */
export async function until<Value>(
  condition: () => Value | Promise<Value>,
  { timeoutMs = ceilingMs, what = String(condition), explain }: WaitOptions = {},
): Promise<NonNullable<Value>> {
  const failure = new Error();
  const deadlineMs = Date.now() + timeoutMs;
  do {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      failure.cause = error;
    }
    await delay(pollMs);
  } while (Date.now() < deadlineMs);
  failure.message = `Gave up waiting for ${what}\n${explain?.() ?? ''}`;
  throw failure;
}

/** A reply that a script returns now and the test releases later. */
export function held<Value>(): { promise: Promise<Value>; release(value?: Value): void } {
  let release = (_value?: Value) => {};
  const promise = new Promise<Value>((resolve) => {
    release = (value) => resolve(value as Value);
  });
  return { promise, release };
}
