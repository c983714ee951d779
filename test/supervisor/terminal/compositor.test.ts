import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cursorOf, describeRows, stockTerminal } from '../../support/cells.ts';
import { bytesOf, cut, readSizes } from '../../support/chunks.ts';
import { rig } from './rig.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const interactive = '\x1b[?2004h';
const alternate = '\x1b[?1049h';
const styles = [
  '0',
  '1',
  '2',
  '3',
  '4',
  '4:3',
  '4:2;58;5;9',
  '7',
  '9',
  '22',
  '24',
  '31',
  '42',
  '95',
  '38;5;200',
  '48;2;1;2;3',
];
const glyphs = ['word ', 'a', '漢字', '✅', '👍🏽', '❤️', '👨‍👩‍👧', '🇹🇼', 'e\u0301', '─'.repeat(30), 'x'.repeat(77)];
const drawing = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...glyphs) },
  { weight: 2, arbitrary: fc.constantFrom('\r\n', '\r\n', '\r\n'.repeat(9), '\r', '\t', '\b') },
  fc.constantFrom(...styles).map((codes) => `\x1b[${codes}m`),
  fc.tuple(fc.nat(7), fc.oneof(fc.nat(6), fc.integer({ min: 74, max: 95 }))).map(([y, x]) => `\x1b[${y};${x}H`),
  fc
    .constantFrom('K', '1K', '2K', 'J', '2J', '3X', '2P', '2@', 'L', 'M', 'S', 'T', 'A', '2;4r', '1;3r', 'r')
    .map((end) => `\x1b[${end}`),
  fc.constantFrom('2S', '99S', 'C', '2C', '9C').map((end) => `\x1b[${end}`),
  fc.constantFrom(
    '\x1b[?25l',
    '\x1b[?25h',
    '\x1b[?2026h',
    '\x1b[?2026l',
    '\x1b7\x1b[Hsaved\x1b8',
    '\x1bM',
    '\x1b]0;title\x07',
    '\x07',
  ),
  fc.constantFrom(alternate, `${alternate}\x1b[?1049l`),
);
const streams = fc
  .array(drawing, { maxLength: 60, size: 'max' })
  .map((pieces) => bytesOf(`${interactive}>${pieces.join('')}`));

test.each(['pane', 'row'])('beside the %s, any output in any split is shown as a bare terminal shows it', (kind) => {
  fc.assert(
    fc.property(streams, readSizes, fc.array(fc.nat(11), { minLength: 1 }), (bytes, sizes, pauses) => {
      const { router, display, terminal, size, settle, layout } = rig(kind);
      const bare = stockTerminal(size.columns, size.rows);
      display.showPanel(Array(layout.rows).fill('PANEL').join('\n'));
      router.receive(bytesOf(`${interactive}>\r`));
      settle();
      for (const [index, chunk] of cut(bytes, sizes).entries()) {
        router.receive(chunk);
        const pause = pauses[index % pauses.length];
        if (pause > 9) display.showView(pause === 10 ? 'a view' : undefined);
        vi.advanceTimersByTime(pause);
      }
      display.showView(undefined);
      settle();
      bare.feed(Buffer.from(bytes, 'latin1'));
      const { baseY, type } = bare.buffer.active;
      expect(terminal.buffer.active.type).toBe(type);
      const whole = (each) => describeRows(each, size.columns, baseY + size.rows, 0);
      expect(whole(terminal)).toEqual(whole(bare));
      expect(cursorOf(terminal, size.columns)).toEqual(cursorOf(bare, size.columns));
      const rightOf = (row, column) => terminal.buffer.active.getLine(row).translateToString(false, column).trim();
      for (let row = 0; row < baseY; row++) expect(rightOf(row, size.columns)).toBe('');
      if (kind === 'row') expect(rightOf(baseY + size.rows, 0)).toBe('PANEL');
      else for (let row = 0; row < size.rows; row++) expect(rightOf(baseY + row, size.columns)).toBe('│PANEL');
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('plain mode relays any output in any split byte for byte', () => {
  const odd = fc.constantFrom(
    '\xff\xfe',
    '\x1b_Gi=1\x1b\\',
    '\x1b[6n',
    '\x1b[3J',
    '\x1b[?1000;25h',
    '\x1bc',
    '\x1b[>5u',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(streams, odd), { maxLength: 4 }), readSizes, (parts, sizes) => {
      const { router, sink, settle } = rig('plain');
      for (const chunk of cut(parts.join(''), sizes)) router.receive(chunk);
      settle();
      expect(sink.written).toBe(parts.join(''));
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('whatever a frame holds, it stays in the pane and sends nothing but colours', () => {
  const hostile = [
    '\x1b[2J',
    '\x1b[1;1H',
    '\r',
    '\b',
    '\t',
    '\n',
    '\x1b]52;c;eA==\x07',
    '\x9b2J',
    '\x1b[41m',
    '\x1b',
    '\x1bc',
    '\u0301',
  ];
  const frames = fc.array(fc.oneof(fc.constantFrom(...hostile, ...glyphs), fc.string({ unit: 'binary' })));
  fc.assert(
    fc.property(frames, (pieces) => {
      const { print, display, terminal, size, settle, sink } = rig();
      print(`${alternate}${'#'.repeat(size.columns * size.rows)}`);
      const before = describeRows(terminal, size.columns + 1, size.rows);
      sink.written = '';
      display.showPanel(pieces.join(''));
      settle();
      expect(describeRows(terminal, size.columns + 1, size.rows)).toEqual(before);
      expect(sink.written.replace(/\x1b\[(?:[\d;:]*[mHGK]|\?(?:2026|7|25)[hl])/g, '')).not.toMatch(/[\x00-\x1f]/);
    }),
    { seed: 6, numRuns: 200 },
  );
});

test.each(['claude', '6'])('emoji that end in the last column leave the divider straight, with %s widths', (widths) => {
  const { print, terminal, size } = rig();
  terminal.unicode.activeVersion = widths;
  print(`${alternate}\x1b[?25l.`);
  print(`\x1b[2;${size.columns - 9}H漢字✅👍🏽❤️\x1b[3;${size.columns - 1}H👨‍👩‍👧‍👦\x1b[4;1H漢字✅👍🏽❤️`);
  for (let row = 0; row < size.rows; row++) {
    expect(terminal.buffer.active.getLine(row).translateToString(false, size.columns).trimEnd()).toBe('│');
  }
  expect(cursorOf(terminal, size.columns)).toEqual({ row: 3, column: 10, isHidden: true });
});

test('links keep their address and id, and a changed address under the same text is repainted', () => {
  const { print, terminal, sink } = rig();
  const link = (uri) => `\x1b[H\x1b]8;id=7;${uri}\x1b\\file\x1b]8;;\x1b\\ after`;
  print(alternate + link('file:///a;b'));
  expect(sink.written).toContain('\x1b]8;id=7;file:///a;b\x1b\\file');
  print(link('file:///c'));
  expect(describeRows(terminal, 20, 1)).toEqual(['{link file:///c}file{} after']);
});

test('one typed character costs a few dozen bytes', () => {
  const { print, sink } = rig();
  print(`${alternate}\x1b[?25l${'text '.repeat(40)}`);
  sink.written = '';
  print('a');
  expect(sink.written.length).toBeLessThan(50);
});

test('a child that only prints does so below the shell, and one that settles takes the screen without losing a line', () => {
  const { print, terminal, lines } = rig();
  terminal.feed(Buffer.from('$ earlier\r\n$ ctx-claude\r\n'));
  print('warning\r\n');
  expect(lines()).toEqual(['$ earlier', '$ ctx-claude', 'warning', '', '', '']);
  print(`${interactive}> `);
  expect(lines().map((line) => line.replace(/ +│$/, ' │'))).toEqual([
    '$ earlier',
    '$ ctx-claude',
    'warning │',
    '> │',
    ' │',
    ' │',
    ' │',
    ' │',
  ]);
});
