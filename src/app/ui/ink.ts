import { EventEmitter } from 'node:events';
import { render } from 'ink';
import type { ReactNode } from 'react';

/** Ink drawing into a string: the compositor, not Ink, owns the terminal. */
export function startInk(onWrite: (text: string) => void) {
  const stdout = Object.assign(new EventEmitter(), {
    columns: 1,
    write(text: string) {
      onWrite(text);
      return true;
    },
  });
  const ink = render(null, {
    stdout: stdout as NodeJS.WriteStream,
    stdin: new EventEmitter() as NodeJS.ReadStream,
    // In debug mode each render is written at once and whole, without cursor movements.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  return {
    draw(node: ReactNode, columns: number): void {
      stdout.columns = columns;
      ink.rerender(node);
    },
    stop: () => ink.unmount(),
  };
}
