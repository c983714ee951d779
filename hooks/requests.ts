import type { EngineInterface, ModelForkResult } from 'claude-code';
import { attach } from './beginning.ts';
import { wantCompaction } from './compaction/arming.ts';
import { showQuote } from './drawing.ts';
import { confirmApplied, nextRequests, send } from './link/link.ts';
import { newestMessages, sinceHandoff, trimRows } from './link/trim.ts';
import { measure } from './measure.ts';
import type { ArgsOf, Request, RequestName, ResultOf } from './protocol.ts';
import { relistTools } from './tools.ts';
import { noteFork } from './turn/steps.ts';
import { largestResults } from './usage.ts';

type Handlers = { [Name in RequestName]: (...args: ArgsOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>> };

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

async function serve($: EngineInterface, requestId: number, { name, args }: Request): Promise<void> {
  const controller = new AbortController();
  running.set(requestId, controller);
  try {
    const handle = handlersFor($, controller.signal)[name] as (...args: unknown[]) => unknown;
    send({ kind: 'result', requestId, value: await handle(...args) });
  } catch (error) {
    send({ kind: 'result', requestId, error: error instanceof Error ? error.message : String(error) });
  } finally {
    running.delete(requestId);
  }
}

function handlersFor($: EngineInterface, signal: AbortSignal): Handlers {
  return {
    async fork(prompt) {
      const result = await $.model.fork({ prompt }, { signal });
      noteFork();
      await measure($, 'quick');
      return toModelResult(result);
    },
    complete: async (completion) => toModelResult(await $.model.complete(completion, { signal })),
    async refresh(prompt) {
      const result = await $.model.complete({ from: {}, prompt, maxTokens: 1 }, { signal });
      noteFork();
      await measure($, 'quick');
      return toModelResult(result);
    },
    abort: (requestId) => running.get(requestId)?.abort(),
    readDraft: async () => (await $.prompt.read()).text,
    async eraseDraft(unwanted) {
      const { text } = await $.prompt.read();
      if (text.includes(unwanted)) await $.prompt.fill({ text: text.replace(unwanted, '') });
    },
    async addToDraft(added) {
      const { text } = await $.prompt.read();
      const { isFilled } = await $.prompt.fill({ text: /[^\n]$/.test(text) ? `\n${added}` : added, mode: 'append' });
      if (!isFilled) throw new Error('the prompt box did not take the text');
    },
    readTranscript: async (last) => trimRows(sinceHandoff(await newestMessages($, last))),
    readLargestResults: (count) => largestResults($, count),
    readDirectory: () => $.session.cwd(),
    readDataRules: async () => (await $.session.info()).dataRules?.slice() ?? null,
    attach: (text) => attach($, text),
    async attachLate(answer) {
      for (const text of answer.context ?? []) await attach($, text);
      confirmApplied(answer);
    },
    submit: async (text) => void (await $.prompt.submit({ text, asUser: true })),
    runCommand: (command, args) => runCommand($, command, args),
    compactNext: wantCompaction,
    relistTools: () => relistTools($),
    showLine: async (text) => void (await $.ui.log(text)),
    showQuote: (heading, text) => showQuote($, heading, text),
  };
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

function toModelResult(result: ModelForkResult): ResultOf<'fork'> {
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
