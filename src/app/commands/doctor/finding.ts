export type CheckName = 'program' | 'claude' | 'bridge' | 'pty' | 'terminal' | 'settings' | 'data' | 'plugins' | 'log';

/** What one check found. A `failed` check makes the command exit with status 1. */
export interface Finding {
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  summary: string;
  /** What to do, one message for each thing that is wrong. */
  fixes: string[];
}

export function finding(status: Finding['status'], summary: string, ...fixes: string[]): Finding {
  return { status, summary, fixes };
}
