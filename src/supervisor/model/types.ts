import type { Completion } from '../../engine/conversation/requests.ts';
import type { ModelResult, Purpose } from '../../engine/ledger/request.ts';

export interface Metering {
  purpose: Purpose;
  /** What the user asks for is recorded, and never stopped by `spend.dailyRequests`. */
  isUserAsked: boolean;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** The only way to a model: every request is held to the daily cap and written to the ledger. None rejects. */
export interface Model {
  /** Asks the conversation's own model, with the whole conversation as the cached prefix. */
  fork(prompt: string, metering: Metering): Promise<ModelResult>;
  /** One history-free request on the user's own sign-in. */
  complete(request: Completion, metering: Metering): Promise<ModelResult>;
  /** Meters a request that the caller sends by other means. */
  metered(send: (signal: AbortSignal) => Promise<ModelResult>, metering: Metering): Promise<ModelResult>;
}
