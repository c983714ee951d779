import type { Feature } from '../core/feature.ts';

export const guardsFeature: Feature<null, { waiting: number }> = {
  initial: null,
  reduce: (state) => ({ state }),
  view: () => ({ waiting: 0 }),
};
