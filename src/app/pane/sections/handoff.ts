import type { Section } from '../section.ts';

export const handoffSection: Section = { lines: () => [] };
