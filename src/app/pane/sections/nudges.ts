import type { Section } from '../section.ts';

export const nudgesSection: Section = { lines: () => [] };
