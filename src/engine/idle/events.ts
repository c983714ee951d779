import type { KeptWarm } from '../ledger/day.ts';
import type { ModelResult } from '../ledger/request.ts';

export type IdleEvent =
  /** The conversation has stood still for `idle.after`. It comes once, whether or not the cache is refreshed. */
  | { type: 'idle/began' }
  | { type: 'idle/refreshed'; refreshId: number; result: ModelResult }
  /** A refresh has read the cache, which now lives until then. */
  | { type: 'idle/cache-renewed'; untilMs: number }
  /** The ledger has a new or finished entry. The count is of today's automatic requests, in every terminal. */
  | { type: 'idle/ledger-changed'; automaticRequests: number };

export type IdleEffect =
  | { type: 'idle/refresh'; refreshId: number; timeoutMs: number }
  /** The user came back to a cache that would have expired without us. */
  | ({ type: 'idle/record-kept-warm' } & Pick<KeptWarm, 'tokens' | 'ttl' | 'awayMs'>);
