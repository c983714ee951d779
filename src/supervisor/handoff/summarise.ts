import type { Failure, HandoffEffect } from '../../engine/handoff/events.ts';
import { fitsPlainPrompt, plainSummaryPrompt, secondTry, summaryPrompt } from '../../engine/handoff/summary/prompts.ts';
import { wholeSummary } from '../../engine/handoff/summary/whole.ts';
import type { ModelResult } from '../../engine/ledger/request.ts';
import { offload } from '../jobs/offload.ts';
import type { Metering } from '../model/types.ts';
import type { RunnerContext } from '../session/runner.ts';

type Write = HandoffEffect & { type: 'handoff/write' };
type Summarised = { text: string; isPlain: boolean } | { reason: Failure; detail?: string };

const plainSummaryRows = 400;
const plainSummaryTokens = 16_000;

/** A whole summary from a fork of the conversation, or from its text where it cannot be forked yet. */
export async function summarise(context: RunnerContext, effect: Write, signal: AbortSignal): Promise<Summarised> {
  const { model, settings, conversation } = context;
  const { kind, focus } = effect;
  const metering: Metering = {
    purpose: kind === 'preview' || kind === 'away' ? kind : 'handoff',
    isUserAsked: kind === 'preview' || kind === 'forced',
    timeoutMs: settings()['handoff.timeout'],
    signal,
  };
  if (conversation().canFork) {
    const forked = await askForWhole((prompt) => model.fork(prompt, metering), summaryPrompt(focus), false);
    if ('text' in forked || forked.reason !== 'nothing-to-fork') return forked;
  }
  const plainPrompt = await promptFromText(context, effect);
  if (plainPrompt === undefined) return { reason: 'nothing-to-fork' };
  const request = { model: conversation().model ?? settings()['notes.model'], maxTokens: plainSummaryTokens };
  return askForWhole((prompt) => model.complete({ ...request, prompt }, metering), plainPrompt, true);
}

async function askForWhole(
  ask: (prompt: string) => Promise<ModelResult>,
  prompt: string,
  isPlain: boolean,
): Promise<Summarised> {
  for (const wording of [prompt, `${prompt}\n\n${secondTry}`]) {
    const result = await ask(wording);
    if (!result.isAnswered && result.reason !== 'empty')
      return { reason: result.reason, detail: [result.status, result.detail].filter(Boolean).join(' ') || undefined };
    const text = result.isAnswered && wholeSummary(result.text);
    if (text) return { text, isPlain };
  }
  return { reason: 'incomplete' };
}

/** Undefined where Claude Code's compaction would see more than this prompt. A preview replaces nothing, so it may. */
async function promptFromText(
  { bridge, workspace }: RunnerContext,
  { kind, facts, focus }: Write,
): Promise<string | undefined> {
  if (kind !== 'preview' && kind !== 'forced') return undefined;
  const rows = await bridge.readTranscript(plainSummaryRows);
  if (kind === 'forced' && (rows.length === plainSummaryRows || !fitsPlainPrompt(rows))) return undefined;
  const { lastRecordId } = facts.chain;
  // The earlier record may have been pruned. The recent messages are then all there is.
  const previous = lastRecordId
    ? await offload('handoff', 'readRecord', workspace, lastRecordId).catch(() => undefined)
    : undefined;
  return rows.length > 0 || previous ? plainSummaryPrompt(previous?.text, rows, focus) : undefined;
}
