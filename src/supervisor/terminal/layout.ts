import type { Layout } from './types.ts';

export interface Size {
  columns: number;
  rows: number;
}

export interface LayoutOptions {
  paneWidth: number;
  prefersRow: boolean;
}

/** Below this Claude Code's own layout suffers, so the pane gives way to the row. */
const leastChildColumns = 80;
const dividerColumns = 1;

export function chooseLayout(terminal: Size, { paneWidth, prefersRow }: LayoutOptions): Layout {
  const whole = { terminalColumns: terminal.columns, terminalRows: terminal.rows };
  if (paneWidth === 0) return { kind: 'plain', columns: 0, rows: 0, ...whole };
  if (prefersRow || terminal.columns - paneWidth - dividerColumns < leastChildColumns) {
    return { kind: 'row', columns: terminal.columns, rows: 1, ...whole };
  }
  return { kind: 'pane', columns: paneWidth, rows: terminal.rows, ...whole };
}

/** The child's area, which always starts at the top left corner. */
export function childSize(layout: Layout): Size {
  return {
    columns: layout.terminalColumns - (layout.kind === 'pane' ? layout.columns + dividerColumns : 0),
    rows: layout.terminalRows - (layout.kind === 'row' ? layout.rows : 0),
  };
}

/** Some terminals, such as a fresh container's, report no size. */
export function terminalSize(output: { columns?: number; rows?: number }): Size {
  return { columns: Math.max(2, output.columns || 80), rows: Math.max(2, output.rows || 24) };
}
