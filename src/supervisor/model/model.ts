import { randomUUID } from 'node:crypto';
import { planStop } from '../../engine/conversation/plan.ts';
import { finished, type RequestRecord } from '../../engine/ledger/day.ts';
import type { ModelResult } from '../../engine/ledger/request.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { createMeter } from '../ledger/meter.ts';
import type { RunnerContext } from '../session/runner.ts';
import type { Metering, Model } from './types.ts';

export type ModelContext = Pick<
  RunnerContext,
  'bridge' | 'workspace' | 'settings' | 'conversation' | 'dispatch' | 'text' | 'signal'
>;

type Send = (signal: AbortSignal) => Promise<ModelResult>;

/** Node runs a longer timer at once. */
const longestTimerMs = 2 ** 31 - 1;

export function createModel(context: ModelContext): Model {
  const { bridge, workspace, conversation } = context;
  const meter = createMeter(context);

  function newRecord({ purpose, isUserAsked }: Pick<Metering, 'purpose' | 'isUserAsked'>): RequestRecord {
    const origin = { atMs: Date.now(), workspace: workspace.root, sessionId: conversation().id };
    return { id: randomUUID(), ...origin, purpose, isUserAsked, outcome: 'unfinished' };
  }

  function conversationRead(): Partial<RequestRecord> {
    const { model, contextTokens, cache } = conversation();
    return { model, contextTokens, ttl: cache?.ttl };
  }

  async function metered(send: Send, metering: Metering, details: Partial<RequestRecord> = {}): Promise<ModelResult> {
    const signals = [context.signal, ...(metering.signal ? [metering.signal] : [])];
    if (signals.some((signal) => signal.aborted)) return { isAnswered: false, reason: 'cancelled' };
    const request = { ...newRecord(metering), ...details };
    if (!(await meter.open(request))) return { isAnswered: false, reason: 'capped' };
    const result = await sendWithin(send, metering.timeoutMs, signals);
    await meter.close(finished(request, result, Date.now()));
    return result;
  }

  /** For requests on Claude Code's sign-in. One that is sent with another key does not draw on the plan. */
  async function onPlan(send: Send, metering: Metering, details: Partial<RequestRecord>): Promise<ModelResult> {
    const isStopped = planStop({ conversation: conversation(), nowMs: Date.now() });
    return isStopped ? { isAnswered: false, reason: 'plan-limit' } : metered(send, metering, details);
  }

  return {
    fork: (prompt, metering) => onPlan((signal) => bridge.fork(prompt, signal), metering, conversationRead()),
    refresh: (prompt, metering) => onPlan((signal) => bridge.refresh(prompt, signal), metering, conversationRead()),
    list(request) {
      const record = newRecord({ purpose: request.purpose, isUserAsked: false });
      // Claude Code's compaction is sent a few rows, and not the conversation.
      const read = request.purpose === 'nudge' ? conversationRead() : { model: conversation().model };
      return meter.close({ ...record, ...read, ...request, atMs: record.atMs - request.durationMs });
    },
    complete: (request, metering) =>
      onPlan((signal) => bridge.complete(request, signal), metering, { model: request.model }),
    metered: (send, metering) => metered(send, metering),
  };
}

/** Ends at the timeout or a cancel, even where `send` ignores its signal. */
async function sendWithin(send: Send, timeoutMs: number, signals: AbortSignal[]): Promise<ModelResult> {
  if (signals.some((signal) => signal.aborted)) return { isAnswered: false, reason: 'cancelled' };
  const controller = new AbortController();
  let stop = (_reason: 'timeout' | 'cancelled') => {};
  const stopped = new Promise<ModelResult>((resolve) => {
    stop = (reason) => {
      resolve({ isAnswered: false, reason });
      controller.abort();
    };
  });
  const cancel = () => stop('cancelled');
  const timer = setTimeout(stop, Math.min(timeoutMs, longestTimerMs), 'timeout');
  for (const signal of signals) signal.addEventListener('abort', cancel);
  try {
    return await Promise.race([stopped, send(controller.signal)]);
  } catch (error) {
    return { isAnswered: false, reason: 'unavailable', detail: errorMessage(error) };
  } finally {
    clearTimeout(timer);
    for (const signal of signals) signal.removeEventListener('abort', cancel);
  }
}
