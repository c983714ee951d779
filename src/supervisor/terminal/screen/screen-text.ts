import type { ScreenRow, ScreenText } from '../types.ts';
import { cellText, cellWidth, dimFlag, usedColumns, wordsPerCell } from './cells.ts';
import type { Emulator, Line } from './emulator.ts';

/** The visible screen as text, without trailing blanks. */
export function readScreen(emulator: Emulator): ScreenText {
  const { columns, rows } = emulator.size;
  const { row, column } = emulator.cursor;
  return {
    rows: Array.from({ length: rows }, (_, index) => readRow(emulator.line(index), columns)),
    cursor: { row, column },
  };
}

export function readRow(line: Line, columns: number): ScreenRow {
  let text = '';
  let brightText = '';
  const end = usedColumns(line, columns);
  for (let column = 0; column < end; column++) {
    if (cellWidth(line, column) === 0) continue;
    const cell = cellText(line, column);
    const isDim = (line._data[column * wordsPerCell + 2] ?? 0) & dimFlag;
    text += cell;
    brightText += isDim ? ' '.repeat(cell.length) : cell;
  }
  return { text: text.replace(/ +$/, ''), brightText: brightText.replace(/ +$/, '') };
}
