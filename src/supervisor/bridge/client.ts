import {
  type ArgsOf,
  type Request,
  type RequestName,
  type ResultOf,
  requests,
} from '../../engine/conversation/requests.ts';
import type { BridgeServer } from './server.ts';
import { check } from './wire.ts';

/** A call rejects when the bridge is away, or when the signal aborts. Without a signal it has the request's timeout. */
export type BridgeClient = {
  [Name in RequestName]: (...args: [...ArgsOf<Name>, signal?: AbortSignal]) => Promise<ResultOf<Name>>;
};

export function createBridgeClient(server: BridgeServer): BridgeClient {
  async function call(name: RequestName, given: unknown[]): Promise<unknown> {
    const { result, timeoutMs } = requests[name];
    const peer = server.peer();
    if (!peer) throw new Error('the bridge is not connected');
    const signal = given.find((arg) => arg instanceof AbortSignal) ?? AbortSignal.timeout(timeoutMs);
    const args = given.filter((arg) => arg !== signal);
    return check<unknown>(result, await peer.request({ name, args } as Request, signal));
  }
  const names = Object.keys(requests) as RequestName[];
  return Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => call(name, args)])) as BridgeClient;
}
