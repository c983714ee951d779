import type { Source } from '../source.ts';

export const promotionSources: Source[] = [];
