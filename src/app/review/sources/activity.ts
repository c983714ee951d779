import type { Source } from '../source.ts';

export const activitySources: Source[] = [];
