import { useClaudeWidths } from './cells.ts';
import type { TestTerminal } from './terminal.ts';
import { answerQuery, type TerminalKind } from './terminal-kinds.ts';

const queryShapes = [
  { final: 'c' },
  { final: 'n' },
  { prefix: '?', final: 'n' },
  { prefix: '>', final: 'q' },
  { prefix: '?', final: 'u' },
  { prefix: '?', intermediates: '$', final: 'p' },
];

/** Makes a test's terminal answer queries as this kind does, and measure text as Claude Code does. */
export function playTerminal({ emulator, type }: TestTerminal, kind: TerminalKind): void {
  useClaudeWidths(emulator);
  for (const shape of queryShapes) {
    emulator.parser.registerCsiHandler(shape, (values) => {
      const { cursorY: row, cursorX: column } = emulator.buffer.active;
      const query = `\x1b[${shape.prefix ?? ''}${values[0] || ''}${shape.intermediates ?? ''}${shape.final}`;
      type(answerQuery(kind, query, { row, column }) ?? '');
      return true;
    });
  }
}
