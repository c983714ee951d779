import type { ServerResponse } from 'node:http';
import type { Hints, PollReply } from '../../engine/conversation/protocol.ts';
import type { Request } from '../../engine/conversation/requests.ts';
import type { Answer } from '../../engine/core/answer.ts';

/** Shorter than the bridge's own timeout for a poll. */
const pollHoldMs = 90_000;
/** Answers are kept for questions that another batch carried, or that are asked again while pending. */
const keptAnswers = 64;

let lastRequestId = 0;

/** One load of the bridge in one Claude Code process: what it has sent, and what we have asked of it. */
export class Peer {
  confirmedSeq = 0;
  sessionId = '';
  /** It closed a poll that we were holding, and has not polled since. */
  hasHungUp = false;
  version = '';
  readonly answers = new Map<number, Promise<Answer>>();
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #unsent: PollReply['requests'] = [];
  #poll: ServerResponse | undefined;
  #sentHints = '';
  readonly #hints: () => Hints;

  constructor(hints: () => Hints) {
    this.#hints = hints;
  }

  get isPolling(): boolean {
    return this.#poll !== undefined;
  }

  keepAnswer(seq: number, answer: Promise<Answer>): void {
    this.answers.set(seq, answer);
    // A question that is still being asked about is put back at the end, so the first is the longest forgotten.
    const [oldest] = this.answers.keys();
    if (this.answers.size > keptAnswers && oldest !== undefined) this.answers.delete(oldest);
  }

  takeAnswer(seq: number): Promise<Answer> | undefined {
    const answer = this.answers.get(seq);
    this.answers.delete(seq);
    return answer;
  }

  holdPoll(response: ServerResponse): void {
    this.#reply();
    this.#poll = response;
    this.hasHungUp = false;
    const timer = setTimeout(() => this.#reply(), pollHoldMs).unref();
    response.once('close', () => {
      clearTimeout(timer);
      if (this.#poll !== response) return;
      this.#poll = undefined;
      this.hasHungUp = true;
    });
    if (this.#unsent.length > 0) this.#reply();
    else this.sendHintsIfChanged();
  }

  sendHintsIfChanged(): void {
    if (this.#poll && JSON.stringify(this.#hints()) !== this.#sentHints) this.#reply();
  }

  /** For a reply that is about to go. */
  takeHints(): Hints {
    const hints = this.#hints();
    this.#sentHints = JSON.stringify(hints);
    return hints;
  }

  request(request: Request, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = this.notify(request);
      const abort = () => {
        this.#unsent = this.#unsent.filter((unsent) => unsent.id !== id);
        this.notify({ name: 'abort', args: [id] });
        this.settle(id, undefined, `${request.name} was abandoned`);
      };
      const finish =
        <Value>(settle: (value: Value) => void) =>
        (value: Value) => {
          signal.removeEventListener('abort', abort);
          settle(value);
        };
      signal.addEventListener('abort', abort, { once: true });
      this.#waiting.set(id, { resolve: finish(resolve), reject: finish(reject) });
    });
  }

  /** Sends a request whose result nobody needs. */
  notify(request: Request): number {
    const id = ++lastRequestId;
    this.#unsent.push({ ...request, id });
    this.#reply();
    return id;
  }

  settle(requestId: number, value: unknown, error: string | undefined): void {
    const waiting = this.#waiting.get(requestId);
    this.#waiting.delete(requestId);
    if (error === undefined) waiting?.resolve(value);
    else waiting?.reject(new Error(error));
  }

  failRequests(): void {
    this.#unsent = [];
    for (const id of [...this.#waiting.keys()]) this.settle(id, undefined, 'the bridge went away');
  }

  #reply(): void {
    if (!this.#poll) return;
    const reply: PollReply = { requests: this.#unsent, hints: this.takeHints() };
    this.#poll.end(JSON.stringify(reply));
    this.#poll = undefined;
    this.#unsent = [];
  }
}
