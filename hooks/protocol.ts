// What crosses the socket. Types only, so that the supervisor can import them; it checks the values on entry.

export interface Prompt {
  text: string;
  origin: 'human' | 'notification' | 'scheduled' | 'plugin' | 'other';
  command?: string;
  attachments: number;
  isQueued: boolean;
}

export interface ToolCall {
  callId: string;
  tool: string;
  input: Record<string, unknown>;
  agentId?: string;
}

export interface TranscriptRow {
  id?: string;
  role: 'user' | 'assistant';
  text: string;
  characters: number;
  isToolResult: boolean;
  tools: { tool: string; input: Record<string, unknown>; text: string; isError: boolean; isAnswered: boolean }[];
}

export type Report =
  | { type: 'hello'; version: string; cwd: string; language?: string; plugins: string[] }
  | {
      type: 'session-started';
      source: 'startup' | 'resume' | 'clear' | 'compact' | 'fork';
      transcriptPath: string;
      title?: string;
      contextTokens?: number;
      idleMs?: number;
      isCacheCold?: boolean;
    }
  | { type: 'session-ended'; reason: string }
  | { type: 'loading'; kind: 'clear' | 'resume' | 'rewind' }
  | { type: 'rewound'; droppedPrompts: string[] }
  | { type: 'status'; status: 'busy' | 'waiting' | 'idle'; waitingFor?: string }
  | {
      type: 'measured';
      contextTokens?: number;
      windowTokens: number;
      autoCompactTokens?: number;
      model?: string;
      modelLabel?: string;
      cache?: { ttl: '5m' | '1h'; expiresAtMs?: number; rewriteTokens?: number };
      planLimits: { kind: string; percentUsed: number; resetsAt?: string }[];
    }
  | ({ type: 'prompt' } & Prompt)
  | ({ type: 'prompt-entered' } & Prompt)
  | { type: 'titling'; title?: string }
  | { type: 'opening'; instructionFiles: { path: string; content: string }[] }
  | { type: 'planning'; planFile?: string }
  | { type: 'turn-started'; turnId: string; text: string; agentId?: string }
  | {
      type: 'step';
      text: string;
      contextTokens?: number;
      toolCalls?: number;
      cacheReadTokens?: number;
    }
  | {
      type: 'stopping';
      lastReply: string;
      isContinued: boolean;
      permissionMode?: string;
      background: { kind: string; description: string; isRecurring: boolean }[];
    }
  | { type: 'turn-ended'; reason: 'answer' | 'aborted' | 'refusal' | 'error'; answer: string; agentId?: string }
  | ({ type: 'tool-call'; cwd?: string } & ToolCall)
  | ({ type: 'tool-result'; text: string; isError: boolean; isReadOnly: boolean } & ToolCall)
  | { type: 'compacting'; trigger: 'user' | 'auto' | 'ours'; rows: TranscriptRow[] }
  | { type: 'command'; args: string }
  | { type: 'applied'; receipt: string };

export interface Answer {
  context?: string[];
  veto?: string;
  title?: string;
  compaction?: { kind: 'replace'; text: string; keepRows: number } | { kind: 'extend'; text: string };
  reply?: string[];
  receipts?: string[];
  reopens?: boolean;
}

export interface Completion {
  model: string;
  prompt: string;
  system?: string;
  maxTokens: number;
  effort?: 'low' | 'medium' | 'high' | 'xhigh' | 'max';
  schema?: Record<string, unknown>;
}

export type Request =
  | { type: 'fork'; prompt: string }
  | { type: 'complete'; completion: Completion }
  | { type: 'abort'; requestId: number }
  | { type: 'read-draft' }
  | { type: 'erase-draft'; text: string }
  | { type: 'read-transcript'; last: number }
  | { type: 'read-directory' }
  | { type: 'run-command'; command: string; args: string }
  | { type: 'attach'; text: string }
  | { type: 'submit'; text: string }
  | { type: 'show-line'; text: string }
  | { type: 'show-quote'; heading: string; text: string };

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

export type ModelResult =
  | { isAnswered: true; text: string; usage: Usage; model?: string }
  | {
      isAnswered: false;
      reason: 'nothing-to-fork' | 'api-error' | 'empty' | 'cancelled';
      status?: number;
      detail?: string;
      usage?: Usage;
    };

export type Message =
  | { kind: 'report'; sessionId: string; report: Report }
  | { kind: 'result'; requestId: number; value?: unknown; error?: string };

/** Messages are numbered, and sent again until a reply confirms them: none is lost, doubled or reordered. */
export type Entry = Message & { seq: number };

/** `POST /send` */
export interface Batch {
  /** Names this load of the bridge. */
  bridgeId: string;
  entries: Entry[];
  /** The entry whose answer is awaited. */
  asks?: number;
  /** When the bridge stops waiting. A batch read later is ignored: what still matters in it is sent again. */
  expiresAtMs: number;
}

export interface BatchReply {
  confirmedSeq: number;
  answer?: Answer;
  /** The answer is not ready. Asking again, briefly each time, tells a slow answer from a frozen supervisor. */
  isPending?: boolean;
  watchedTools?: string[];
}

/** The reply to `POST /poll`, which the supervisor holds until it has something to say. */
export interface PollReply {
  requests: (Request & { id: number })[];
  watchedTools?: string[];
}
