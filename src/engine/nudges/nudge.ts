import type { Drift } from './language/watch.ts';
import type { Repeat } from './repeats/history.ts';

export type Nudge =
  | Repeat
  | { kind: 'unchecked'; files: string[] }
  | { kind: 'failing'; command: string }
  | ({ kind: 'language' } & Drift);
