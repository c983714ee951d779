/**
 * Runs each piece of work after the one before. Given none, it only waits for those. It never rejects: a later piece
 * makes up for a failed one.
 */
export function createQueue(): (work?: () => Promise<void>) => Promise<void> {
  let last = Promise.resolve();
  return (work) => {
    last = last.then(work).catch(() => {});
    return last;
  };
}
