import type { Source } from '../source.ts';

export const handoffsSources: Source[] = [];
