export type Queue = <Result>(work: () => Result | Promise<Result>, key?: string) => Promise<Result>;

/** Runs work in the order given, one piece at a time for each key. A failure reaches only its own caller. */
export function createQueue(): Queue {
  const lastByKey = new Map<string, Promise<void>>();
  return (work, key = '') => {
    const result = (lastByKey.get(key) ?? Promise.resolve()).then(work);
    const forget = () => {
      if (lastByKey.get(key) === last) lastByKey.delete(key);
    };
    const last = result.then(forget, forget);
    lastByKey.set(key, last);
    return result;
  };
}
