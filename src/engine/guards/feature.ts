import type { Feature } from '../core/feature.ts';

export const guardsFeature: Feature<null, null> = { initial: null, reduce: (state) => ({ state }), view: () => null };
