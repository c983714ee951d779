/** 120 paints a second at most. Echo does not wait for it. */
const paintIntervalMs = 8;
/** A child that opens a synchronized update and never closes it is painted after this long. */
const longestFrameMs = 150;
/** The answer to a key can come in a few reads. */
const urgentPaintsPerKey = 3;

/** Decides when to paint: at once when that is cheap or the user is waiting, and never half a frame. */
export class Pacer {
  private lastPaintAtMs = Number.NEGATIVE_INFINITY;
  private urgentPaints = 0;
  private isFrameOpen = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly paint: () => void) {}

  noteKey(): void {
    this.urgentPaints = urgentPaintsPerKey;
  }

  setFrameOpen(isOpen: boolean): void {
    if (isOpen === this.isFrameOpen) return;
    this.isFrameOpen = isOpen;
    this.cancel();
  }

  request(): void {
    const waitMs = this.isFrameOpen ? longestFrameMs : this.lastPaintAtMs + paintIntervalMs - performance.now();
    if (waitMs <= 0 || (this.urgentPaints > 0 && !this.isFrameOpen)) this.paintNow();
    else this.timer ??= setTimeout(() => this.paintNow(), waitMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private paintNow(): void {
    this.cancel();
    this.isFrameOpen = false;
    this.urgentPaints = Math.max(0, this.urgentPaints - 1);
    this.lastPaintAtMs = performance.now();
    this.paint();
  }
}
