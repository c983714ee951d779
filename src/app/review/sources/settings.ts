import type { Source } from '../source.ts';

export const settingsSources: Source[] = [];
