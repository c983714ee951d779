import type { Size } from '../layout.ts';
import { beginPaint, endPaint, hideCursor, moveTo } from '../sequences.ts';
import { fitFrame } from './frame.ts';

/** Paints the rows of a full-screen view that differ from the last frame. */
export class ViewPainter {
  private shown: string[] = [];

  invalidate(): void {
    this.shown = [];
  }

  paint(frame: string, size: Size): string {
    const lines = fitFrame(frame, size, 0);
    const body = lines.map((line, row) => (line === this.shown[row] ? '' : moveTo(row, 0) + line)).join('');
    this.shown = lines;
    return body && beginPaint + hideCursor + body + endPaint;
  }
}
