import type { EngineInterface } from 'claude-code';
import { confirm, enqueue, isEmpty, unconfirmedJson, withdraw } from './outbox.ts';
import type { Answer, Batch, BatchReply, Message, PollReply, Report } from './protocol.ts';

/** The longest that a frozen supervisor delays Claude Code. It happens once, and then the breaker is open. */
const askTimeoutMs = 1000;
/** Nobody waits for background sends, so they can sit out a busy machine. */
const sendTimeoutMs = 5000;
/** Longer than the supervisor holds a poll. */
const pollTimeoutMs = 120_000;
const longestRetryMs = 30_000;

const bridgeId = crypto.randomUUID();
let socketPath: string | undefined;
let sessionId = 'unknown';
let isBreakerOpen = false;
/** Until the supervisor has named them, every tool is asked about. */
let watchedTools: string[] | undefined;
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

export function isWatched(tool: string): boolean {
  return (
    watchedTools?.some((name) => (name.endsWith('*') ? tool.startsWith(name.slice(0, -1)) : name === tool)) ?? true
  );
}

/** Reports without waiting. */
export function tell(report: Report): void {
  send({ kind: 'report', sessionId, report });
}

export function send(message: Message): void {
  enqueue(message);
  wakeSender?.();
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
    if (isEmpty() && !isBreakerOpen) await new Promise<void>((resolve) => (wakeSender = resolve));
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

function retryDelayMs(failures: number): number {
  return Math.min(100 * 2 ** failures, longestRetryMs);
}

async function flush($: EngineInterface, timeoutMs: number, asks?: number): Promise<BatchReply> {
  const head: Omit<Batch, 'entries'> = { bridgeId, asks, expiresAtMs: Date.now() + timeoutMs };
  const body = `${JSON.stringify(head).slice(0, -1)},"entries":${unconfirmedJson()}}`;
  const reply = await post<BatchReply>($, '/send', body, timeoutMs);
  confirm(reply.confirmedSeq);
  return reply;
}

async function post<Reply extends { watchedTools?: string[] }>(
  $: EngineInterface,
  path: string,
  body: string,
  timeoutMs: number,
): Promise<Reply> {
  if (!socketPath) throw new Error('no socket');
  const response = await $.http.fetch(`http://ctx-claude${path}`, { method: 'POST', body, socketPath, timeoutMs });
  if (!response.ok) throw new Error(`the supervisor answered ${response.status}`);
  const reply = JSON.parse(response.text) as Reply;
  watchedTools = reply.watchedTools ?? watchedTools;
  return reply;
}
