import type { Memo } from './memo.ts';

export type ProgressEvent = { type: 'progress/loaded'; memo: Memo | undefined };

export type ProgressEffect =
  /** `progress/loaded` follows, with the memo that is on offer here. It also comes when a memo's file changes. */
  | { type: 'progress/load' }
  | { type: 'progress/mark-offered'; asOfMs: number }
  | { type: 'progress/mark-covered'; conversation: string; atMs: number };
