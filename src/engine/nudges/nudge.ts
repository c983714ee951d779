import type { Drift } from './language/watch.ts';
import type { Repeat } from './repeats/history.ts';

export type Nudge =
  | Repeat
  | { kind: 'unchecked'; files: string[] }
  | { kind: 'failing'; command: string }
  | ({ kind: 'language' } & Drift);

/** The setting that switches each kind off. */
export const settingOf = {
  failure: 'nudges.retry',
  loop: 'nudges.retry',
  unchecked: 'nudges.done',
  failing: 'nudges.done',
  language: 'nudges.language',
} as const satisfies Record<Nudge['kind'], string>;
