import { startInk } from './ink.ts';
import { Lines } from './lines.tsx';
import { type Frame, type Row, rowWidth } from './rows.ts';

export interface Painter {
  /** Hands the frame on as text with SGR styles, unless it is the same as the last. */
  paint(frame: Frame): void;
  stop(): void;
}

/**
 * Ink costs several microseconds for every cell that it lays out, blank or not: 40 ms for a large screen.
 * So it is given only the rows that the last frame did not have, wherever on the screen they were.
 */
export function createPainter(onFrame: (text: string) => void): Painter {
  let written = '';
  let lastText: string | undefined;
  let painted = new Map<string, string>();
  const ink = startInk((text) => {
    written = text;
  });

  function renderRows(rows: Row[]): string[] {
    if (rows.length === 0) return [];
    ink.draw(<Lines rows={rows} />, Math.max(1, ...rows.map(rowWidth)));
    return written.split('\n');
  }

  function paint(frame: Frame): void {
    const rows = new Map<string, Row>();
    const keys = frame.map((line) =>
      line.map((row) => {
        const key = JSON.stringify(row);
        rows.set(key, row);
        return key;
      }),
    );
    const added = [...rows].filter(([key]) => !painted.has(key));
    const rendered = renderRows(added.map(([, row]) => row));
    painted = new Map([...painted].filter(([key]) => rows.has(key)));
    for (const [index, [key]] of added.entries()) painted.set(key, rendered[index] ?? '');

    const text = keys.map((line) => line.map((key) => painted.get(key)).join('')).join('\n');
    if (text !== lastText) onFrame(text);
    lastText = text;
  }

  return { paint, stop: ink.stop };
}
