import type { Section } from '../section.ts';

export const guardsSection: Section = { lines: () => [] };
