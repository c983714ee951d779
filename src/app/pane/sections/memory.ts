import type { Section } from '../section.ts';

export const memorySection: Section = { lines: () => [] };
