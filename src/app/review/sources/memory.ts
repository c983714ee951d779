import type { Source } from '../source.ts';

export const memorySources: Source[] = [];
