import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { splitOutput } from '../../../src/supervisor/terminal/child/scan.ts';
import { readScreen } from '../../../src/supervisor/terminal/screen/screen-text.ts';
import { cut, readSizes } from '../../support/chunks.ts';
import { rig } from './rig.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const alternate = '\x1b[?1049h';
const notices = [
  '\x07',
  '\x1b]0;✳ Is it done;?\x07',
  '\x1b]9;Claude needs you\x07',
  '\x1b]9;4;3;\x07',
  '\x1b]52;c;aGVsbG8=\x07',
  '\x1b]99;i=1;Done\x1b\\',
  '\x1b]777;notify;Claude;Done\x07',
  '\x1bPtmux;\x1b\x1b]52;c;aGk=\x07\x1b\\',
];
const queries = ['\x1b[>0q', '\x1b[?u', '\x1b]7501;?\x07', '\x1b[?2026$p', '\x1b[16t', '\x1b]11;?\x1b\\', '\x1b[c'];
const settings = [
  '\x1b[?1000h',
  '\x1b[?1006h',
  '\x1b[?2004h',
  '\x1b[?1004h',
  '\x1b[?2031h',
  '\x1b[>5u',
  '\x1b[>4;2m',
  '\x1b[5 q',
];
const written = (sink) => Buffer.from(sink.written, 'latin1').toString();

test('any split of any bytes gives the same controls, and loses nothing', () => {
  const fragment = fc.constantFrom(...'\x1b\x1b\x1b[]P_\\?>;8c6nh1 q\x07\x18a', '\x1bPtmux;', '\x1b]8;', ...queries);
  const scan = (chunks) => {
    let rest = '';
    const pieces = chunks.flatMap((chunk) => {
      const split = splitOutput(rest, chunk);
      rest = split.rest;
      return split.pieces;
    });
    return {
      all: pieces.map(({ bytes }) => bytes).join('') + rest,
      controls: pieces.filter(({ kind }) => kind === 'control'),
    };
  };
  fc.assert(
    fc.property(fc.array(fragment, { maxLength: 40, size: 'max' }), readSizes, (fragments, sizes) => {
      const bytes = fragments.join('');
      expect(scan(cut(bytes, sizes))).toEqual({ all: bytes, controls: scan([bytes]).controls });
    }),
    { seed: 7, numRuns: 2000 },
  );
});

test('a sequence that never ends is not kept in memory, and a long clipboard write is', () => {
  const megabyte = 'A'.repeat(1024 * 1024);
  let rest = '\x1b]52;c;';
  for (let count = 1; count <= 40; count++) {
    rest = splitOutput(rest, megabyte).rest;
    if (count === 5) expect(splitOutput(rest, '\x07').pieces[0].bytes).toHaveLength(5 * megabyte.length + 8);
    expect(rest.length).toBeLessThan(18 * megabyte.length);
  }
});

test('modes, notices and queries reach the terminal as they were written, in order', () => {
  const { print, sink, answers } = rig();
  const all = [...settings, ...notices, ...queries].join('');
  print(all);
  expect(written(sink)).toBe(all);
  expect(answers).toEqual([]);
});

test("images are dropped, and questions about the child's area are answered for that area", () => {
  const { print, sink, answers } = rig();
  print('\x1b_Gi=31,a=q;AAAA\x1b\\\x1bPq#0~\x1b\\\x1b[?2048h');
  expect(sink.written).toBe('');
  print('\x1b[3;999H\x1b[6n\x1b[?6n\x1b[18t\x1b[?2048$p');
  expect(answers).toEqual(['\x1b[3;80R', '\x1b[?3;80R', '\x1b[8;6;80t', '\x1b[?2048;0$y']);
});

test("our own answer waits behind the terminal's, but not for one that never comes", () => {
  const { router, replies, answers } = rig();
  router.receive('\x1b]11;?\x07\x1b[6n\x1b[>0q\x1b[18t\x1b[c\x1b[?u\x1b[?6n');
  expect(answers).toEqual([]);
  replies.receive('\x1b]11;rgb:0/0/0\x07');
  replies.receive('\x1b[?62c');
  expect(answers).toEqual(['\x1b]11;rgb:0/0/0\x07', '\x1b[1;1R', '\x1b[8;6;80t', '\x1b[?62c']);
  vi.advanceTimersByTime(300);
  expect(answers.at(-1)).toBe('\x1b[?1;1R');
});

test('a screen that iTerm2 cleared behind our back is repainted', () => {
  const { print, display, terminal, lines, settle } = rig();
  const replies = [];
  terminal.onData((reply) => replies.push(reply));
  print(`${alternate}\x1b[3;1Hprompt`);
  terminal.feed(Buffer.from('\x1b[2J\x1b[H'));
  print('\x1b[?6n');
  expect(replies.map((reply) => display.takeProbeReply(reply))).toEqual([true]);
  settle();
  expect(lines()[2]).toMatch(/^prompt +│$/);
});

test('half a synchronized frame is not painted, unless it is never closed', () => {
  const { print, router, lines } = rig();
  print(alternate);
  router.receive('\x1b[?2026hhalf');
  vi.advanceTimersByTime(100);
  expect(lines()[0]).not.toContain('half');
  router.receive(' whole\x1b[?2026l\x1b[?2026h open');
  expect(lines()[0]).toMatch(/^half whole +│/);
  vi.advanceTimersByTime(200);
  expect(lines()[0]).toContain('open');
});

test('a stream is painted every few milliseconds, but the answer to a key at once', () => {
  const { print, router, display, lines } = rig();
  print(alternate);
  router.receive('a');
  router.receive('b');
  expect(lines()[0]).toMatch(/^a /);
  display.pacer.noteKey();
  router.receive('c');
  expect(lines()[0]).toMatch(/^abc /);
});

test('a slow terminal skips frames, and holds the child back only for lines that it must not lose', () => {
  const { print, sink, display, lines, settle } = rig();
  const flood = Array.from({ length: 4000 }, (_, line) => `${line} ${'x'.repeat(70)}\r\n`).join('');
  print(alternate);
  Object.assign(sink, { queuedBytes: 1, written: '' });
  print(flood);
  expect([sink.written, display.isBehind]).toEqual(['', false]);
  print(`\x1b[?1049l${flood}`);
  expect(display.isBehind).toBe(true);
  sink.queuedBytes = 0;
  display.pacer.request();
  settle();
  expect(display.isBehind).toBe(false);
  expect(lines().filter((line) => line.includes('xxx'))).toHaveLength(4000);
});

test('an editor gets the terminal in its usual state and hears nothing of the child, which gets its modes back', () => {
  const { print, display, terminal, sink, lines } = rig();
  const usual = { ...terminal.modes };
  print(`\x1b[>1u${alternate}${alternate}${settings.join('')}\x1b[?25l`);
  const childs = { ...terminal.modes };
  sink.written = '';
  display.setAway(true);
  expect(terminal.modes).toEqual(usual);
  expect(sink.written).toContain('\x1b[>4m\x1b[0 q\x1b[<u\x1b[?1049l\x1b[<u');
  sink.written = '';
  print('meanwhile\x1b[c\x07');
  expect(sink.written).toBe('');
  display.setAway(false);
  expect(terminal.modes).toEqual(childs);
  expect(sink.written).toContain('\x1b[>1u\x1b[?1049h\x1b[>5u');
  expect(sink.written).toContain('\x1b[c\x07');
  expect(lines()[0]).toContain('meanwhile');
});

test.each([
  ['main', ''],
  ['alternate', alternate],
])('in plain mode a view covers the %s screen, and what the child drew meanwhile is there afterwards', (_, opening) => {
  const { print, display, lines } = rig('plain');
  print(`${opening}before\r\n`);
  display.showView('a view');
  print('during\r\n');
  expect(lines().join('')).toBe('a view');
  display.showView(undefined);
  print('after');
  expect(lines().slice(0, 3)).toEqual(['before', 'during', 'after']);
});

test('a dim suggestion in an empty prompt box is not bright text', () => {
  const { print, emulator } = rig();
  print('❯ \x1b[2mTry "漢字"\x1b[22m\r\n❯ typed 漢字');
  expect(readScreen(emulator).rows.slice(0, 2)).toEqual([
    { text: '❯ Try "漢字"', brightText: '❯' },
    { text: '❯ typed 漢字', brightText: '❯ typed 漢字' },
  ]);
  expect(readScreen(emulator).cursor).toEqual({ row: 1, column: 12 });
});
