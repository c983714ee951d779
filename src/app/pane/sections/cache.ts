import type { Section } from '../section.ts';

export const cacheSection: Section = { lines: () => [] };
