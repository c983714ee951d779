import type { EngineInterface } from 'claude-code';
import type { Answer, Batch, BatchReply, Hints, Message, PollReply, Report, Watched } from '../protocol.ts';
import { confirm, enqueue, isEmpty, unconfirmedJson, withdraw } from './outbox.ts';

/** The longest that a frozen supervisor delays Claude Code. It happens once, and then the breaker is open. */
const askTimeoutMs = 1000;
/** Nobody waits for background sends, so they can sit out a busy machine. */
const sendTimeoutMs = 5000;
/** Longer than the supervisor holds a poll. */
const pollTimeoutMs = 120_000;
const longestRetryMs = 30_000;
/** A post costs Claude Code some 4 ms, so reports that can wait go together. */
const gatherMs = 500;

const bridgeId = crypto.randomUUID();
let socketPath: string | undefined;
let sessionId = 'unknown';
let isBreakerOpen = false;
let hints: Hints = { hasNews: true };
/** The newest message that should not wait. */
let urgentSeq = 0;
let confirmedSeq = 0;
let isGathering = false;
let wakeSender: (() => void) | undefined;

/** Returns false outside ctx-claude. Without a path a fetch would go out over TCP. */
export async function connect($: EngineInterface): Promise<boolean> {
  socketPath ??= (await $.env.get('CTX_CLAUDE_SOCKET')) || undefined;
  return socketPath !== undefined;
}

export function enterSession(id: string): void {
  sessionId = id;
}

export function isSupervisorAway(): boolean {
  return isBreakerOpen;
}

export function watchedCalls(): Watched | undefined {
  return hints.watched;
}

/** Reports without waiting. */
export function tell(report: Report): void {
  send({ kind: 'report', sessionId, report });
}

/** Reports within half a second, or sooner with the next message that cannot wait. */
export function tellSoon(report: Report): void {
  enqueue({ kind: 'report', sessionId, report, isUnasked: true });
  if (!isGathering) wakeSender?.();
}

export function send(message: Message): void {
  urgentSeq = enqueue(message);
  wakeSender?.();
}

/** Also true while the supervisor has yet to hear something urgent, which may give it news. */
export function mayHaveNews(): boolean {
  return hints.hasNews || confirmedSeq < urgentSeq;
}

/** Reports and waits for the answer. When the supervisor is away the answer is empty, at once. */
export async function ask($: EngineInterface, report: Report, signal: AbortSignal): Promise<Answer> {
  const isAlsoNews = ['session-started', 'stopping', 'tool-result'].includes(report.type);
  if (isBreakerOpen || !(await connect($))) {
    if (isAlsoNews) tell(report);
    return {};
  }
  const seq = enqueue({ kind: 'report', sessionId, report });
  try {
    while (!signal.aborted) {
      const reply = await flush($, askTimeoutMs, seq);
      if (!reply.isPending) return reply.answer ?? {};
    }
  } catch {
    // Esc aborts a fetch in flight, which says nothing about the supervisor.
    if (!signal.aborted) isBreakerOpen = true;
  }
  if (!isAlsoNews) withdraw(seq);
  wakeSender?.();
  return {};
}

export function confirmApplied(answer: Answer): void {
  for (const receipt of answer.receipts ?? []) tell({ type: 'applied', receipt });
}

/** Runs for good. It carries what nobody waits for, and closes the breaker once the supervisor answers again. */
export async function keepSending($: EngineInterface): Promise<never> {
  for (let failures = 0; ; ) {
    if (isEmpty() && !isBreakerOpen) await woken();
    if (confirmedSeq >= urgentSeq && !isBreakerOpen) {
      isGathering = true;
      await Promise.race([woken(), $.clock.sleep(gatherMs).catch(() => {})]);
      isGathering = false;
    }
    // A question may have carried it all meanwhile.
    if (isEmpty() && !isBreakerOpen) continue;
    try {
      await flush($, sendTimeoutMs);
      isBreakerOpen = false;
      failures = 0;
    } catch {
      isBreakerOpen = true;
      await $.clock.sleep(retryDelayMs(failures++));
    }
  }
}

/** Waits for the supervisor's next requests, through any outage. */
export async function nextRequests($: EngineInterface): Promise<PollReply['requests']> {
  for (let failures = 0; ; failures++) {
    try {
      return (await post<PollReply>($, '/poll', JSON.stringify({ bridgeId }), pollTimeoutMs)).requests;
    } catch {
      await $.clock.sleep(retryDelayMs(failures));
    }
  }
}

function woken(): Promise<void> {
  return new Promise((resolve) => (wakeSender = resolve));
}

function retryDelayMs(failures: number): number {
  return Math.min(100 * 2 ** failures, longestRetryMs);
}

async function flush($: EngineInterface, timeoutMs: number, asks?: number): Promise<BatchReply> {
  const head: Omit<Batch, 'entries'> = { bridgeId, asks, expiresAtMs: Date.now() + timeoutMs };
  const body = `${JSON.stringify(head).slice(0, -1)},"entries":${unconfirmedJson()}}`;
  const reply = await post<BatchReply>($, '/send', body, timeoutMs);
  confirmedSeq = Math.max(confirmedSeq, reply.confirmedSeq);
  confirm(confirmedSeq);
  return reply;
}

async function post<Reply extends { hints?: Hints }>(
  $: EngineInterface,
  path: string,
  body: string,
  timeoutMs: number,
): Promise<Reply> {
  if (!socketPath) throw new Error('no socket');
  const response = await $.http.fetch(`http://ctx-claude${path}`, { method: 'POST', body, socketPath, timeoutMs });
  if (!response.ok) throw new Error(`the supervisor answered ${response.status}`);
  const reply = JSON.parse(response.text) as Reply;
  hints = reply.hints ?? hints;
  return reply;
}
