import { plainText } from '../../../engine/text/plain.ts';
import { errorCode } from '../../../supervisor/storage/error.ts';
import type { CommandContext } from '../context.ts';
import { formatTable } from './table.ts';

type Output = Pick<CommandContext, 'print' | 'printJson' | 'printTable' | 'warn'> & { flush(): Promise<unknown> };

/** JSON leaves these as they are, and a terminal would act on them. */
const unescapedControls = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

export function openOutput(stdout: NodeJS.WriteStream, stderr: NodeJS.WriteStream): Output {
  const streams = [stdout, stderr];
  for (const stream of streams) {
    stream.on('error', (error) => {
      // A reader such as `head` has had enough. The command still finishes what it was doing.
      if (errorCode(error) === 'EPIPE') return;
      if (stream === stdout) stderr.write(`ctx-claude: ${error.message}\n`);
      process.exit(1);
    });
  }
  const writeLine = (stream: NodeJS.WriteStream, line: string) => {
    if (stream.writable) stream.write(`${line}\n`);
  };
  return {
    print: (text) => writeLine(stdout, plainText(text)),
    printJson: (value) =>
      writeLine(stdout, JSON.stringify(value ?? null, undefined, 2).replace(unescapedControls, unicodeEscape)),
    printTable(rows) {
      const maxWidth = (stdout.isTTY && stdout.columns) || undefined;
      if (rows.length > 0) writeLine(stdout, formatTable(rows, maxWidth).join('\n'));
    },
    warn: (text) => writeLine(stderr, plainText(text)),
    flush: () => Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve)))),
  };
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
