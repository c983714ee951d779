import type { Chain } from './chain.ts';

/** What the engine knows when a handoff begins. */
export interface Facts {
  atMs: number;
  chain: Chain;
  sessionId: string;
  transcriptPath: string;
  lastReply: string;
  messageBudgetTokens: number;
  /** Whether the model has the Recall tool. */
  canRecall: boolean;
}

/** What has to be looked up on disk. */
export interface DiskFacts {
  directory: string;
  branch?: string;
  /** Lines of `git status --short`. */
  dirtyFiles: string[];
  /** The condition of an active `/goal`. */
  activeGoal?: string;
  /** Whether each changed file exists. A pattern or a relative path has no entry. */
  isOnDisk?: Map<string, boolean>;
  planText?: string;
  /** There is no text for a file that is long or binary. */
  openFiles?: { path: string; text?: string }[];
}
