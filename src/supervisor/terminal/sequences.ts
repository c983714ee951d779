// The escape sequences that we write. Rows and columns count from 0.

export const resetStyle = '\x1b[m';
export const eraseToEnd = '\x1b[K';
export const eraseBelow = '\x1b[J';
export const hideCursor = '\x1b[?25l';
export const showCursor = '\x1b[?25h';
export const enterAlternateScreen = '\x1b[?1049h';
export const leaveAlternateScreen = '\x1b[?1049l';
export const closeLink = '\x1b]8;;\x1b\\';
export const clearProgress = '\x1b]9;4;0;\x07';
export const askCursor = '\x1b[?6n';
/** Setting the margins moves the cursor, so it is saved around that. */
export const resetMargins = '\x1b7\x1b[r\x1b8';
/** Ends a sequence that was cut short. */
export const cancelSequence = '\x18';

/** One synchronized update, without wrapping: a glyph that is wider than we think cannot spill into the next row. */
export const beginPaint = '\x1b[?2026h\x1b[?7l';
export const endPaint = '\x1b[?7h\x1b[?2026l';

export const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;
export const moveToColumn = (column: number) => `\x1b[${column + 1}G`;
export const moveUp = (rows: number) => (rows > 0 ? `\x1b[${rows}A` : '');
export const eraseCells = (count: number) => `\x1b[${count}X`;
export const openLink = (link: string) => `\x1b]8;${link}\x1b\\`;
export const setMode = (mode: number, isOn: boolean) => `\x1b[?${mode}${isOn ? 'h' : 'l'}`;
export const setMargins = (top: number, bottom: number) => `\x1b[${top + 1};${bottom + 1}r`;
export const dim = (text: string) => `\x1b[2m${text}${resetStyle}`;
