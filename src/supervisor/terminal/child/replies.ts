/** A terminal ignores a query that it does not know, so an answer of ours waits only this long behind one. */
const replyPatienceMs = 250;

type Awaited = { from: 'terminal'; isAttributes: boolean } | { from: 'us'; bytes: string };

/**
 * Keeps our own answers in order with the real terminal's. Programs end a batch of queries with one that is always
 * answered, and take that answer to mean that no other is coming.
 */
export class ReplyOrder {
  private awaited: Awaited[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (bytes: string) => void) {}

  expect(query: string): void {
    this.awaited.push({ from: 'terminal', isAttributes: /^\x1b\[0?c$/.test(query) });
    this.timer ??= setTimeout(() => this.settle(this.awaited.length), replyPatienceMs).unref();
  }

  answer(bytes: string): void {
    this.awaited.push({ from: 'us', bytes });
    this.settle(0);
  }

  receive(reply: string): void {
    // Every terminal reports its attributes, so whatever was asked before them and is still open was ignored.
    if (/^\x1b\[\?[\d;]*c$/.test(reply)) {
      const index = this.awaited.findIndex((entry) => entry.from === 'terminal' && entry.isAttributes);
      this.settle(Math.max(0, index));
    }
    this.send(reply);
    this.settle(1);
  }

  /** Stops waiting for the first `count` entries, then sends each answer of ours that is next in line. */
  private settle(count: number): void {
    let end = count;
    while (this.awaited[end]?.from === 'us') end++;
    for (const entry of this.awaited.splice(0, end)) if (entry.from === 'us') this.send(entry.bytes);
    if (this.awaited.length > 0) return;
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
