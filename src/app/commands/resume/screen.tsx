import type { Key } from '../../../engine/keys/decode.ts';
import { terminalSize } from '../../../supervisor/terminal/layout.ts';
import { InputRouter } from '../../../supervisor/terminal/user/input.ts';
import { startInk } from '../../ui/ink.ts';
import { Lines } from '../../ui/lines.tsx';
import { cutRow, type Row } from '../../ui/rows.ts';

type Drawing = (columns: number, rows: number) => Row[];

export type Screen = ReturnType<typeof openScreen>;

/** The alternate screen with no cursor, and bracketed paste, so that a pasted newline chooses nothing. */
const enter = '\x1b[?1049h\x1b[?25l\x1b[?2004h';
const leave = '\x1b[?2004l\x1b[?25h\x1b[?1049l';
const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Takes the whole terminal, and gives it back as it was: a conversation starts in this same process next. */
export function openScreen() {
  const { stdin, stdout } = process;
  const keys: Key[] = [];
  let isCancelled = false;
  let wake = () => {};
  let drawing: Drawing = () => [];
  let frame = '';
  const ink = startInk((text) => {
    frame = text;
  });

  function paint(): void {
    const { columns, rows } = terminalSize(stdout);
    // A row that fills its last column would lose it to the erase that follows.
    const shown = drawing(columns - 1, rows).slice(0, rows);
    ink.draw(<Lines rows={shown.map((row) => cutRow(row, columns - 1))} />, columns);
    stdout.write(`\x1b[H${frame.replaceAll('\n', '\x1b[K\r\n')}\x1b[J`);
  }

  function cancel(): void {
    isCancelled = true;
    wake();
  }

  const ignore = () => {};
  const router = new InputRouter({
    prefix: () => undefined,
    showsView: () => true,
    mouseArea: () => ({ width: 0, height: 0 }),
    send: ignore,
    receiveReply: ignore,
    repaint: paint,
    emit(name, ...[value]) {
      if (name !== 'view-key') return;
      const key = value as Key;
      if (key.ctrl && key.name === 'c') return cancel();
      keys.push(key);
      wake();
    },
  });
  const receive = (chunk: string) => router.receive(chunk);

  stdin.setRawMode(true).setEncoding('latin1').on('data', receive).on('end', cancel);
  stdout.on('resize', paint).write(enter);
  for (const name of endingSignals) process.on(name, cancel);

  return {
    show(next: Drawing): void {
      drawing = next;
      // Keys that came together cost one frame.
      if (keys.length === 0) paint();
    },
    /** Undefined from the moment that the user has cancelled. */
    async nextKey(): Promise<Key | undefined> {
      if (keys.length === 0 && !isCancelled) await new Promise<void>((resolve) => (wake = resolve));
      return isCancelled ? undefined : keys.shift();
    },
    dropKeys: () => void keys.splice(0),
    isCancelled: () => isCancelled,
    close(): void {
      for (const name of endingSignals) process.off(name, cancel);
      ink.stop();
      stdout.off('resize', paint).write(leave);
      stdin.off('data', receive).off('end', cancel).setRawMode(false).pause();
    },
  };
}
