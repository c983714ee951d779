import { vi } from 'vitest';
import { Modes } from '../../../src/supervisor/terminal/child/modes.ts';
import { OutputRouter } from '../../../src/supervisor/terminal/child/output.ts';
import { ReplyOrder } from '../../../src/supervisor/terminal/child/replies.ts';
import { childSize, chooseLayout } from '../../../src/supervisor/terminal/layout.ts';
import { Display } from '../../../src/supervisor/terminal/painting/display.ts';
import { Emulator } from '../../../src/supervisor/terminal/screen/emulator.ts';
import { stockTerminal } from '../../support/cells.ts';
import { bytesOf } from '../../support/chunks.ts';

const paneWidths = { pane: 12, row: 32, plain: 0 };

/** The output side of the host, between a scripted child and an emulated terminal. It needs fake timers. */
export function rig(kind = 'pane', terminalSize = { columns: 93, rows: 6 }) {
  const layout = chooseLayout(terminalSize, { paneWidth: paneWidths[kind], prefersRow: kind === 'row' });
  const size = childSize(layout);
  const terminal = stockTerminal(terminalSize.columns, terminalSize.rows);
  const sink = {
    queuedBytes: 0,
    written: '',
    write(data, encoding) {
      sink.written += Buffer.from(data, encoding).toString('latin1');
      terminal.feed(Buffer.from(data, encoding));
    },
  };
  const emulator = new Emulator(size);
  const modes = new Modes();
  const display = new Display(sink, emulator, modes, layout);
  const answers = [];
  const replies = new ReplyOrder((bytes) => answers.push(bytes));
  const router = new OutputRouter({ emulator, modes, display, replies, intercept: () => false });
  const settle = () => vi.advanceTimersByTime(200);
  const { buffer } = terminal;
  return {
    ...{ size, layout, terminal, sink, emulator, display, answers, replies, router, settle },
    /** The child writes this, and any paint that follows happens. */
    print(text) {
      router.receive(bytesOf(text));
      settle();
    },
    /** The terminal's rows, with its scrollback before them. */
    lines: () =>
      Array.from({ length: buffer.active.length }, (_, row) =>
        buffer.active.getLine(row).translateToString().trimEnd(),
      ),
  };
}
