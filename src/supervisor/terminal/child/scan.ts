/** A piece of the child's output, one byte a character. A `control` is one sequence that may mean more than drawing. */
export interface OutputPiece {
  kind: 'draw' | 'control';
  bytes: string;
}

/** A clipboard write is the only long sequence. One past this size is dropped rather than kept in memory. */
const longestSequenceBytes = 16 * 1024 * 1024;

/** Past this, a read that cannot end the string is appended without scanning the whole string again. */
const longStringBytes = 4096;

const controlStart = /\x07|\x1b(?:[\]P_^X=>c]|\[(?:[<=>?][0-?]*[ -/]*[@-~]|[0-;]*(?:[cntJ]|[ -/]+[@-~])))/g;
const unfinishedTail = /\x1b(?:\[[0-?]{0,256}[ -/]{0,4})?$/y;
const stringStarts = ']P_^X';
const linkStart = '\x1b]8;';
const tmuxPassthrough = '\x1bPtmux;';

/** Separates controls from drawing. However the output is cut into reads, the controls are the same. */
export function splitOutput(rest: string, chunk: string): { pieces: OutputPiece[]; rest: string } {
  const isInsideString = rest.length > tmuxPassthrough.length && stringStarts.includes(rest.charAt(1));
  if (isInsideString && rest.length > longStringBytes && !/[\x07\x18\x1a\x1b]/.test(chunk) && !chunk.startsWith('\\')) {
    return {
      pieces: [],
      rest: rest.length > longestSequenceBytes ? `\x1b_${' '.repeat(longStringBytes)}` : rest + chunk,
    };
  }
  const output = rest + chunk;
  const pieces: OutputPiece[] = [];
  let drawnTo = 0;
  const drawUpTo = (end: number) => {
    if (end > drawnTo) pieces.push({ kind: 'draw', bytes: output.slice(drawnTo, end) });
  };
  controlStart.lastIndex = 0;
  for (let match = controlStart.exec(output); match; match = controlStart.exec(output)) {
    const start = match.index;
    const isString = match[0].length === 2 && stringStarts.includes(output.charAt(start + 1));
    const end = isString ? endOfString(output, start) : start + match[0].length;
    if (end === undefined) {
      drawUpTo(start);
      return { pieces, rest: output.slice(start) };
    }
    controlStart.lastIndex = end;
    if (output.startsWith(linkStart, start)) continue;
    drawUpTo(start);
    pieces.push({ kind: 'control', bytes: output.slice(start, end) });
    drawnTo = end;
  }
  unfinishedTail.lastIndex = Math.max(drawnTo, output.lastIndexOf('\x1b'));
  const end = unfinishedTail.exec(output)?.index ?? output.length;
  drawUpTo(end);
  return { pieces, rest: output.slice(end) };
}

/** Where the string sequence at `start` ends, with its terminator or at what interrupts it. */
function endOfString(output: string, start: number): number | undefined {
  const isPassthrough = output.startsWith(tmuxPassthrough, start);
  const stop = output[start + 1] === ']' ? /[\x07\x18\x1a\x1b]/g : /[\x18\x1a\x1b]/g;
  stop.lastIndex = start + 2;
  for (let match = stop.exec(output); match; match = stop.exec(output)) {
    if (match[0] !== '\x1b') return match.index + 1;
    const next = output[match.index + 1];
    if (next === undefined) return undefined;
    if (next === '\\') return match.index + 2;
    // Inside tmux's passthrough, the wrapped sequence has each of its escapes doubled.
    if (!isPassthrough || next !== '\x1b') return match.index;
    stop.lastIndex = match.index + 2;
  }
  return undefined;
}
