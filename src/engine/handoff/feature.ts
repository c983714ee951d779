import type { Feature } from '../core/feature.ts';

export const handoffFeature: Feature<null, null> = { initial: null, reduce: (state) => ({ state }), view: () => null };
