import type { Key } from '../../../engine/keys/decode.ts';
import { formatDuration, formatTokens } from '../../../engine/text/figures.ts';
import { plainLine } from '../../../engine/text/plain.ts';
import { editLine, inputRow, inputText, lineInput } from '../../review/frame/line-input.ts';
import { chordOf } from '../../review/frame/navigate.ts';
import { cut, padEnd, widthOf } from '../../ui/cells.ts';
import { flow, hintSpans, type Row, spread } from '../../ui/rows.ts';
import { wrapText, wrapWithin } from '../../ui/wrap.ts';
import type { CommandContext } from '../context.ts';
import { shortPath } from '../frame/path.ts';
import { filterPieces, type Piece } from './pieces.ts';
import type { Screen } from './screen.tsx';
import type { Way, Ways } from './ways.ts';

/** The title, the filter, the chosen work's details, the keys, and the gaps between them. */
const framingRows = 9;
const maxBranchColumns = 24;
const pageRows = 10;
const moves: Record<string, number> = {
  up: -1,
  'ctrl+p': -1,
  down: 1,
  'ctrl+n': 1,
  pageup: -pageRows,
  pagedown: pageRows,
};

/** Each call of the result resolves to the next choice, from the same filter and cursor, or to nothing on Esc. */
export function pickPiece(screen: Screen, pieces: Piece[], context: CommandContext): () => Promise<Piece | undefined> {
  const words = context.text.pickUp;
  let input = lineInput();
  let shown = pieces;
  let cursor = 0;
  let top = 0;

  function draw(columns: number, rows: number): Row[] {
    const listRows = Math.max(1, rows - framingRows);
    top = Math.min(cursor, Math.max(top, cursor - listRows + 1));
    const piece = shown[cursor];
    const count: Row = [{ text: `${piece ? cursor + 1 : 0}/${shown.length}`, style: 'muted' }];
    const hint: Row = inputText(input) === '' ? [{ text: words.typeToFilter, style: 'muted' }] : [];
    return [
      spread([{ text: words.title, style: 'heading' }], count, columns),
      [{ text: '/ ', style: 'key' }, ...inputRow(input, columns - 2), ...hint],
      [],
      ...pieceRows(shown.slice(top, top + listRows), piece, columns, context),
      ...(piece ? [[], ...detailRows(piece, columns, context)] : [[{ text: words.none(inputText(input), false) }]]),
      [],
      ...keyRows(words.keyCancel, columns, context),
    ];
  }

  return async () => {
    for (;;) {
      screen.show(draw);
      const key = await screen.nextKey();
      if (!key || key.name === 'escape') return undefined;
      if (key.name === 'enter' && shown[cursor]) return shown[cursor];
      cursor = moved(cursor, key, shown.length);
      const query = inputText(input);
      input = editLine(input, chordOf(key), key);
      if (inputText(input) === query) continue;
      shown = filterPieces(pieces, inputText(input));
      cursor = 0;
    }
  };
}

/** Undefined on Esc. */
export async function pickWay(screen: Screen, piece: Piece, { notes, ways }: Ways, context: CommandContext) {
  for (let cursor = 0; ; ) {
    const labelColumns = Math.max(...ways.map(({ label }) => widthOf(label)));
    const wayRow = ({ label, cost }: Way, index: number, columns: number) =>
      spread(marked(label, index === cursor), [{ text: cost }], Math.min(columns, labelColumns + maxBranchColumns));
    screen.show((columns) => [
      [{ text: piece.goal, style: 'heading' }],
      [],
      ...notes.flatMap((note) => wrapText(note, columns)).map((text): Row => [{ text, style: 'warning' }]),
      [],
      ...ways.map((way, index) => wayRow(way, index, columns)),
      [],
      ...keyRows(context.text.pickUp.keyBack, columns, context),
    ]);
    const key = await screen.nextKey();
    if (!key || key.name === 'escape') return undefined;
    if (key.name === 'enter') return ways[cursor];
    cursor = moved(cursor, key, ways.length);
  }
}

function pieceRows(pieces: Piece[], chosen: Piece | undefined, columns: number, { text }: CommandContext): Row[] {
  const facts = pieces.map(({ branch = '', lastActiveMs, contextTokens }) => [
    cut(branch, Math.min(maxBranchColumns, Math.floor(columns / 5))),
    text.search.age(formatDuration(Date.now() - lastActiveMs)),
    contextTokens ? formatTokens(contextTokens) : '',
  ]);
  const widthAt = (column: number) => Math.max(...facts.map((cells) => widthOf(cells[column] ?? '')));
  return pieces.map((piece, index) => {
    const mark = (piece.isOpen && text.pickUp.openMark) || (piece.isFolderGone && text.pickUp.goneMark);
    const left: Row = [
      ...marked(piece.goal, piece === chosen, mark || ''),
      { text: piece.nextStep ? ` · ${text.search.next(piece.nextStep)}` : '', style: 'muted' },
    ];
    const right = facts[index]?.map((cell, column) => padEnd(cell, widthAt(column))).join('  ');
    return spread(left, [{ text: ` ${right}` }], columns);
  });
}

/** What a row may have had to cut. */
function detailRows(piece: Piece, columns: number, { text }: CommandContext): Row[] {
  const { nextStep, lastPrompt, directory = '', parts } = piece;
  const place = [plainLine(shortPath(directory)), parts > 1 && text.search.parts(parts)].filter(Boolean).join(' · ');
  const said = lastPrompt ? text.idle.labelled(text.search.lastPrompt, plainLine(lastPrompt)) : '';
  const latest = nextStep ? text.idle.labelled(text.search.nextStep, nextStep) : said;
  return [[{ text: place, style: 'muted' }], ...wrapWithin(latest, columns, 2).map((row) => [{ text: row }])];
}

function keyRows(escapeLabel: string, columns: number, { text: { pickUp } }: CommandContext): Row[] {
  const hints = [
    { key: '↑↓', label: pickUp.keyMove },
    { key: 'Enter', label: pickUp.keyOpen },
    { key: 'Esc', label: escapeLabel },
  ];
  return flow(hints.map(hintSpans), columns);
}

function marked(text: string, isChosen: boolean, warning = ''): Row {
  return [
    { text: isChosen ? '❯ ' : '  ', style: 'key' },
    { text: warning, style: 'warning' },
    { text, style: isChosen ? 'heading' : undefined },
  ];
}

function moved(cursor: number, key: Key, count: number): number {
  return Math.max(0, Math.min(count - 1, cursor + (moves[chordOf(key)] ?? 0)));
}
