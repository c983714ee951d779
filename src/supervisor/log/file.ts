import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { redact } from '../../engine/redaction/redact.ts';
import { clip, plainText } from '../../engine/text/plain.ts';
import { privateFileMode, privateFolderMode } from '../storage/write.ts';

export interface LogFile {
  /** A line that `isOurOwn` holds nobody else's text, and is spared the redaction. */
  add(line: string, isOurOwn?: boolean): void;
  flush(): void;
}

/** A full log becomes `NAME.1`, in place of the one before, so the two never pass twice this. */
export const maxLogBytes = 512 * 1024;
const flushAfterMs = 250;
/** These bound the redaction that one flush can put on the main thread. */
const maxWaitingLength = 50_000;
const maxLineLength = 2000;
const leastLineCost = 100;

export function openLogFile(path: string): LogFile {
  let waiting: { atMs: number; line: string; isOurOwn?: boolean }[] = [];
  let waitingLength = 0;
  let droppedLines = 0;

  const flush = () => {
    if (waiting.length === 0) return;
    if (droppedLines > 0) waiting.push({ atMs: Date.now(), line: `${droppedLines} more lines dropped` });
    const lines = waiting.map(
      ({ atMs, line, isOurOwn }) =>
        `${new Date(atMs).toISOString()} ${process.pid} ${isOurOwn ? line : safeLine(line)}\n`,
    );
    waiting = [];
    waitingLength = 0;
    droppedLines = 0;
    append(path, lines.join(''));
  };

  const add: LogFile['add'] = (line, isOurOwn) => {
    if (waiting.length === 0) setTimeout(flush, flushAfterMs).unref();
    if (waitingLength < maxWaitingLength) waiting.push({ atMs: Date.now(), line, isOurOwn });
    else droppedLines++;
    waitingLength += Math.min(Math.max(line.length, leastLineCost), maxLineLength);
  };

  return { add, flush };
}

function safeLine(line: string): string {
  // A secret cut in half might no longer be recognised, so the cut takes the whole last word.
  const short = line.length > maxLineLength ? `${withoutLastWord(line.slice(0, maxLineLength))} …` : line;
  return clip(redact(plainText(short)).replaceAll('\n', '\\n'), maxLineLength);
}

function withoutLastWord(text: string): string {
  return text.slice(0, Math.max(0, text.lastIndexOf(' '), text.lastIndexOf('\n')));
}

function append(path: string, text: string): void {
  try {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) mkdirSync(dirname(path), { recursive: true, mode: privateFolderMode });
    else if (size + Buffer.byteLength(text) > maxLogBytes) renameSync(path, `${path}.1`);
    appendFileSync(path, text, { mode: privateFileMode });
  } catch {
    // There is nowhere left to report a log that cannot be written. `ctx doctor` checks its folder.
  }
}
