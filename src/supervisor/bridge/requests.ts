import * as z from 'zod/mini';
import type { Request } from '../../../hooks/protocol.ts';
import { transcriptRow } from '../../engine/conversation/reports.ts';
import type { BridgeClient } from './client.ts';
import type { BridgeServer } from './server.ts';
import { check, modelResult } from './wire.ts';

/** For requests that Claude Code answers from memory. */
const quickMs = 10_000;
/** A command or a prompt waits its turn behind a running one. */
const queuedMs = 60 * 60_000;

export function createBridgeClient(server: BridgeServer): BridgeClient {
  async function call<Value>(request: Request, schema: z.ZodMiniType<Value>, signal: AbortSignal): Promise<Value> {
    const peer = server.peer();
    if (!peer) throw new Error('the bridge is not connected');
    return check(schema, await peer.request(request, signal));
  }
  const read = <Value>(request: Request, schema: z.ZodMiniType<Value>) =>
    call(request, schema, AbortSignal.timeout(quickMs));
  const run = async (request: Request, timeoutMs: number) =>
    void (await call(request, z.unknown(), AbortSignal.timeout(timeoutMs)));

  return {
    fork: (prompt, signal) => call({ type: 'fork', prompt }, modelResult, signal),
    complete: (completion, signal) => call({ type: 'complete', completion }, modelResult, signal),
    readDraft: () => read({ type: 'read-draft' }, z.string()),
    readTranscript: (last) => read({ type: 'read-transcript', last }, z.array(transcriptRow)),
    readDirectory: () => read({ type: 'read-directory' }, z.string()),
    eraseDraft: (text) => run({ type: 'erase-draft', text }, quickMs),
    attach: (text) => run({ type: 'attach', text }, quickMs),
    submit: (text) => run({ type: 'submit', text }, queuedMs),
    runCommand: (command, args) => run({ type: 'run-command', command, args }, queuedMs),
  };
}
