import type { Completion } from '../../engine/conversation/requests.ts';
import type { PromptedRequest } from '../../engine/ledger/day.ts';
import type { ModelResult, Purpose } from '../../engine/ledger/request.ts';

export interface Metering {
  purpose: Purpose;
  /** What the user asks for is recorded, and never stopped by `spend.dailyRequests`. */
  isUserAsked: boolean;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** The only way to a model: every request is held to the plan's limits and the daily cap, and written to the ledger. None rejects. */
export interface Model {
  /** Asks the conversation's own model, with the whole conversation as the cached prefix. */
  fork(prompt: string, metering: Metering): Promise<ModelResult>;
  /** Reads the conversation's cache, and so renews it. */
  refresh(prompt: string, metering: Metering): Promise<ModelResult>;
  /** Writes down a request that Claude Code has sent because of us. */
  list(request: PromptedRequest): Promise<void>;
  /** One history-free request on the user's own sign-in. */
  complete(request: Completion, metering: Metering): Promise<ModelResult>;
  /** Meters a request that the caller sends by other means. */
  metered(send: (signal: AbortSignal) => Promise<ModelResult>, metering: Metering): Promise<ModelResult>;
}
