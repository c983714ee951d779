export type PromptOrigin = 'human' | 'channel' | 'notification' | 'scheduled' | 'plugin' | 'other';

/** What happened, apart from where and when. */
export type EntryContent =
  | {
      kind: 'prompt';
      /** A command reads as it was typed: `/deploy staging`. */
      text: string;
      origin: PromptOrigin;
      command?: string;
      attachments: number;
      isQueued: boolean;
      permissionMode?: string;
    }
  /** A block of a response. Its other blocks have the same `responseId`. */
  | { kind: 'reply'; text: string; responseId: string; contextTokens?: number }
  | {
      kind: 'call';
      callId: string;
      tool: string;
      input: Record<string, unknown>;
      responseId: string;
      contextTokens?: number;
    }
  | { kind: 'result'; callId: string; text: string; isError: boolean; hasRun?: boolean }
  /** A shell-mode line or a command that Claude Code runs by itself, or the output of either. */
  | { kind: 'local'; text: string }
  /** What a Stop hook said to keep the turn going. */
  | { kind: 'stop-feedback'; text: string }
  /** Claude Code's summary of the turns before a compaction. */
  | { kind: 'summary'; text: string }
  | { kind: 'compaction'; isAutomatic: boolean; contextTokens?: number }
  | { kind: 'planning'; planFile: string }
  | { kind: 'turn-end'; reason: 'answer' | 'aborted' | 'error' };

export type Entry = EntryContent & {
  /** Empty for a row that has no id. */
  rowId: string;
  /** Zero for a row that has no time. */
  atMs: number;
  /** Absent on the main conversation. */
  agentId?: string;
  cwd?: string;
  branch?: string;
  /** The user took it back with `/rewind`. */
  isRewound?: boolean;
};

export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** The same for an entry and the copies that a compaction, `/branch` or a resume made of it, in any file. */
export function identityOf(entry: Entry): string {
  if ('callId' in entry) return `${entry.kind} ${entry.callId}`;
  const when = entry.atMs || entry.rowId;
  return 'text' in entry
    ? `${entry.kind} ${when} ${entry.text.length} ${entry.text.slice(0, 80)}`
    : `${entry.kind} ${when}`;
}
