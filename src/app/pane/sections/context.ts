import type { Section } from '../section.ts';

export const contextSection: Section = { lines: () => [] };
