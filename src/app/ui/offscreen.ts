import { EventEmitter } from 'node:events';
import { render } from 'ink';
import type { ReactNode } from 'react';

/** Mounts Ink on a stand-in for stdout and hands over each frame that differs from the last. Returns the unmount. */
export function renderOffscreen(node: ReactNode, columns: () => number, onFrame: (frame: string) => void): () => void {
  let lastFrame: string | undefined;
  let isMounted = true;
  const stdout = Object.assign(new EventEmitter(), {
    write(frame: string) {
      if (isMounted && frame !== lastFrame) onFrame(frame);
      lastFrame = frame;
      return true;
    },
  });
  Object.defineProperty(stdout, 'columns', { get: () => Math.max(1, columns()) });

  const ink = render(node, {
    stdout: stdout as NodeJS.WriteStream,
    stdin: new EventEmitter() as NodeJS.ReadStream,
    // In debug mode each write is one whole frame, without cursor movements.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  // Left unhandled on purpose: a component that throws ends the worker, which is then started afresh.
  void ink.waitUntilExit();

  return () => {
    isMounted = false;
    ink.unmount();
  };
}
