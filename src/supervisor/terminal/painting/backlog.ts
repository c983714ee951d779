/** A view or an editor can hold the terminal for hours. Past this size the oldest output is dropped. */
const largestBacklogLength = 4 * 1024 * 1024;
/** Dropping many items at once keeps each addition cheap. */
const droppedShare = 0.25;

/** Output that waits for the terminal. */
export class Backlog {
  length = 0;
  private items: string[] = [];

  add(item: string): void {
    this.items.push(item);
    this.length += item.length + 1;
    if (this.length <= largestBacklogLength) return;
    const dropped = this.items.splice(0, Math.ceil(this.items.length * droppedShare));
    for (const old of dropped) this.length -= old.length + 1;
  }

  take(): string[] {
    const { items } = this;
    this.items = [];
    this.length = 0;
    return items;
  }
}
