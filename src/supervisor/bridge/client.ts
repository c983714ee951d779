import type { Completion } from '../../../hooks/protocol.ts';
import type { TranscriptRow } from '../../engine/conversation/reports.ts';
import type { ModelResult } from '../../engine/ledger/request.ts';

/** What we can ask of Claude Code. A call rejects when the bridge is away or the signal aborts. */
export interface BridgeClient {
  /** Use `Model`, which meters these two. A `measured` report follows a fork. */
  fork(prompt: string, signal: AbortSignal): Promise<ModelResult>;
  complete(request: Completion, signal: AbortSignal): Promise<ModelResult>;
  /** The prompt box's text. It gives no sign of shell mode, Ctrl+R or Ctrl+O: only the screen does. */
  readDraft(): Promise<string>;
  /** The newest rows since the last compaction, with long strings cut. */
  readTranscript(last: number): Promise<TranscriptRow[]>;
  /** Takes this text out of the prompt box, if it is there. */
  eraseDraft(text: string): Promise<void>;
  /** Where Claude Code's shell stands now. */
  readDirectory(): Promise<string>;
  /** Hidden text for the next request, whatever starts it. */
  attach(text: string): Promise<void>;
  /** Starts a turn without touching the prompt box. */
  submit(text: string): Promise<void>;
  /** Runs a slash command without touching the prompt box. */
  runCommand(command: string, args: string): Promise<void>;
}
