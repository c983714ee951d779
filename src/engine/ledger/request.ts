export type Purpose = 'handoff' | 'preview' | 'away' | 'refresh' | 'notes' | 'guard-draft';

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

export type ModelFailure =
  'nothing-to-fork' | 'api-error' | 'empty' | 'timeout' | 'cancelled' | 'capped' | 'unavailable';

export type ModelResult =
  | { isAnswered: true; text: string; usage: Usage; model?: string }
  | { isAnswered: false; reason: ModelFailure; status?: number; detail?: string; usage?: Usage };
