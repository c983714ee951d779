/** Output that waits for the terminal. While a view or an editor keeps it away, the oldest gives way past this size. */
const largestBacklogLength = 4 * 1024 * 1024;

export class Backlog {
  length = 0;
  private items: string[] = [];

  add(item: string): void {
    this.items.push(item);
    this.length += item.length + 1;
    if (this.length <= largestBacklogLength) return;
    const dropped = this.items.splice(0, Math.ceil(this.items.length / 4));
    for (const old of dropped) this.length -= old.length + 1;
  }

  take(): string[] {
    const { items } = this;
    this.items = [];
    this.length = 0;
    return items;
  }
}
