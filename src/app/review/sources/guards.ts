import type { Source } from '../source.ts';

export const guardsSources: Source[] = [];
