export interface FinishedCall {
  tool: string;
  input: Record<string, unknown>;
  text: string;
  isError: boolean;
}

export interface WorkContext {
  /** Where the call started. Paths stay relative when it is empty. */
  cwd: string;
  /** The setting `checks.commands`. */
  checkCommands: readonly string[];
}

/** `other` is a lint, a type check or a build. */
export type CheckKind = 'test' | 'other';

export interface Ending {
  outcome: 'passed' | 'failed' | 'unknown' | 'not-run';
  /** The line of output that shows the outcome. Empty when none does. */
  evidence: string;
  /** Why the outcome is `unknown` or `not-run`. */
  reason?: 'hidden' | 'background' | 'timed-out' | 'no-tests' | 'refused' | 'missing';
}

/** All the checks of one call count as one, which has passed only if each of them has. */
export interface Check extends Ending {
  type: 'check';
  command: string;
  /** Each check of the line as its folder and words, by which a later run of it is known. */
  runs: string[];
  kind: CheckKind;
}

/** A rename is a deletion and an edit. */
export interface FileChange {
  type: 'file';
  /** A command may name a folder or a pattern. */
  path: string;
  change: 'edited' | 'deleted';
  renamedFrom?: string;
  /** A formatter or a package manager wrote it. */
  isGenerated?: boolean;
  /** Git put back a stored version. */
  isRestored?: boolean;
}

/** A command that changes files without naming them, such as `git pull` or `xargs sed -i`. */
export interface UnnamedChange {
  type: 'unnamed-files';
  command: string;
}

export interface Commit {
  type: 'commit';
  id?: string;
  subject: string;
}

export type Work = Check | FileChange | UnnamedChange | Commit;
