import type { ModelResult } from '../../engine/ledger/request.ts';
import type { ApiCall } from './api-request.ts';

const calls = new Map<string, AbortController>();

/** A signal cannot cross to this thread, so `abortApiCall` stands in for one. The SDK loads only here. */
export async function callApi(callId: string, call: ApiCall): Promise<ModelResult> {
  const controller = new AbortController();
  calls.set(callId, controller);
  try {
    const { sendWithSdk } = await import('./api-request.ts');
    return await sendWithSdk(call, controller.signal);
  } finally {
    calls.delete(callId);
  }
}

export function abortApiCall(callId: string): void {
  calls.get(callId)?.abort();
}
