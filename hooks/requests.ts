import type { EngineInterface, ModelForkResult } from 'claude-code';
import { showQuote } from './drawing.ts';
import { nextRequests, send } from './link.ts';
import { measure } from './measure.ts';
import type { ModelResult, Request } from './protocol.ts';
import { noteFork } from './steps.ts';
import { newestMessages, trimRows } from './trim.ts';

const running = new Map<number, AbortController>();
let ownCompactions = 0;

/** Runs for good. Requests run side by side, since a fork takes minutes. */
export async function keepServing($: EngineInterface): Promise<never> {
  for (;;) {
    for (const request of await nextRequests($)) void serve($, request.id, request);
  }
}

/** A `/compact` that we ran reaches the hook looking like the user's. */
export function isCompactionOurs(): boolean {
  return ownCompactions > 0;
}

export async function attach($: EngineInterface, text: string): Promise<void> {
  const result = await $.session.append({ message: { type: 'user', content: [{ type: 'text', text }] } });
  if (result.deny !== undefined) throw new Error(result.deny);
}

async function serve($: EngineInterface, requestId: number, request: Request): Promise<void> {
  const controller = new AbortController();
  running.set(requestId, controller);
  try {
    send({ kind: 'result', requestId, value: await carryOut($, request, controller.signal) });
  } catch (error) {
    send({ kind: 'result', requestId, error: error instanceof Error ? error.message : String(error) });
  } finally {
    running.delete(requestId);
  }
}

async function carryOut($: EngineInterface, request: Request, signal: AbortSignal): Promise<unknown> {
  switch (request.type) {
    case 'fork': {
      const result = await $.model.fork({ prompt: request.prompt }, { signal });
      noteFork();
      await measure($, 'quick');
      return toModelResult(result);
    }
    case 'complete':
      return toModelResult(await $.model.complete(request.completion, { signal }));
    case 'abort':
      return running.get(request.requestId)?.abort();
    case 'read-draft':
      return (await $.prompt.read()).text;
    case 'erase-draft': {
      const { text } = await $.prompt.read();
      if (text.includes(request.text)) await $.prompt.fill({ text: text.replace(request.text, '') });
      return;
    }
    case 'read-transcript':
      return trimRows(await newestMessages($, request.last));
    case 'read-directory':
      return $.session.cwd();
    case 'run-command':
      return runCommand($, request.command, request.args);
    case 'attach':
      return attach($, request.text);
    case 'submit':
      return void (await $.prompt.submit({ text: request.text, asUser: true }));
    case 'show-quote':
      return showQuote($, request.heading, request.text);
    case 'show-line':
      return $.ui.log(request.text);
  }
}

async function runCommand($: EngineInterface, command: string, args: string): Promise<void> {
  const compactions = command === 'compact' ? 1 : 0;
  ownCompactions += compactions;
  try {
    await $.command.run({ command, args });
  } finally {
    ownCompactions -= compactions;
  }
}

function toModelResult(result: ModelForkResult): ModelResult {
  if (!('usage' in result)) return { isAnswered: false, reason: 'nothing-to-fork' };
  const usage = {
    inputTokens: result.usage.input_tokens,
    outputTokens: result.usage.output_tokens,
    cacheReadTokens: result.usage.cache_read_input_tokens,
    cacheWriteTokens: result.usage.cache_creation_input_tokens,
  };
  if (result.isAnswered) return { isAnswered: true, text: result.text, usage, model: result.model };
  if (result.reason === 'api-error') {
    return { isAnswered: false, reason: 'api-error', status: result.status ?? undefined, detail: result.error, usage };
  }
  return { isAnswered: false, reason: result.reason === 'aborted' ? 'cancelled' : 'empty', usage };
}
