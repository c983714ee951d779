import { firstBatch } from './first-batch.ts';
import { type Batch, labelledGuards } from './guards.ts';
import { secondBatch } from './second-batch.ts';
import { thirdBatch } from './third-batch.ts';

export { labelledGuards };

/** Model-labelled. These are only ever judged as strings: never run them. */
export const labelledBatches = [firstBatch, secondBatch, thirdBatch].map(listCommands);
export const labelledCommands = labelledBatches.flat();

function listCommands(batch: Batch) {
  return Object.entries(batch).flatMap(([name, { hits, misses }]) => {
    const guardId = labelledGuards.findIndex((guard) => guard.name === name) + 1;
    return [
      ...hits.map((command) => ({ guardId, command, isHit: true })),
      ...misses.map((command) => ({ guardId, command, isHit: false })),
    ];
  });
}
