import type { PlanWindow } from './plan.ts';
import type { BackgroundWork, CacheState, Survey } from './reports.ts';

export type BridgeOffReason = 'too-old' | 'safe-mode' | 'bare' | 'silent' | 'lost' | 'failed';

export type BridgeState =
  | { state: 'waiting' }
  | { state: 'connected'; version: string }
  | { state: 'off'; reason: BridgeOffReason; detail?: string };

/** What every feature reads. By the time a feature sees an event, this already reflects it. */
export interface Conversation extends Survey {
  bridge: BridgeState;
  /** The screen may show another conversation, so nothing may be typed. */
  isScreenShared?: boolean;
  /** Empty until the bridge first reports. */
  id: string;
  /** Grows with each start, resume, clear, compaction and rewind. A result from an earlier epoch is stale. */
  epoch: number;
  transcriptPath: string;
  title?: string;
  model?: string;
  modelLabel?: string;
  /** Claude Code's own free-text `language` setting. */
  claudeLanguage?: string;
  /** The names of the other plugins that are loaded or enabled. */
  plugins: string[];
  /** Those of our tools that the model has. */
  ownTools: string[];
  status: 'busy' | 'waiting' | 'idle';
  waitingFor?: string;
  /** The main conversation's turn. `status` is also `busy` while only a background agent runs. */
  isTurnRunning: boolean;
  /** Main turns that have ended in this epoch. */
  turnsEnded: number;
  /** Whether the model has answered in this epoch. Until then there is nothing to fork. */
  canFork: boolean;
  /** The user's own messages in this process; it never resets. */
  humanMessages: number;
  lastReply: string;
  permissionMode?: string;
  contextTokens?: number;
  /** Claude Code's own count of what the next request would hold, for while no response has given the size. */
  estimatedTokens?: number;
  windowTokens?: number;
  autoCompactTokens?: number;
  isAutoCompactOn: boolean;
  /** The context size at the end of each recent turn of this epoch, oldest first. */
  growth: number[];
  /** Its expiry includes our refreshes. */
  cache?: CacheState;
  /** The expiry that our last refresh gave the cache, which Claude Code does not know of. */
  refreshedUntilMs?: number;
  /** The newest figures of any terminal on this sign-in. Read them through `plan.ts`. */
  planLimits: PlanWindow[];
  /** Claude answers although a window is full, as it does on extra usage. */
  hasExtraUsage?: boolean;
  /** As of the last stop. */
  background: BackgroundWork[];
}

export const newConversation: Conversation = {
  bridge: { state: 'waiting' },
  hooks: 'unknown',
  commands: { clear: true, compact: true, resume: true },
  keepsHistory: true,
  inUse: [],
  isAutoCompactOn: true,
  id: '',
  epoch: 0,
  transcriptPath: '',
  plugins: [],
  ownTools: [],
  status: 'idle',
  isTurnRunning: false,
  turnsEnded: 0,
  canFork: false,
  humanMessages: 0,
  lastReply: '',
  growth: [],
  planLimits: [],
  background: [],
};
