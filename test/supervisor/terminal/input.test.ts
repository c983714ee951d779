import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parsePrefix } from '../../../src/engine/keys/prefix.ts';
import { InputRouter } from '../../../src/supervisor/terminal/user/input.ts';
import { bytesOf, cut, readSizes } from '../../support/chunks.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function route(...chunks) {
  const seen = { writes: [], events: [], typings: 0, repaints: 0, showsView: false };
  const router = new InputRouter({
    prefix: () => parsePrefix('ctrl+\\'),
    showsView: () => seen.showsView,
    mouseArea: () => ({ width: 100, height: 30 }),
    send: (bytes) => seen.writes.push(bytes),
    receiveReply: (bytes) => seen.writes.push(bytes),
    repaint: () => seen.repaints++,
    emit(name, value) {
      if (name === 'user-input') seen.typings++;
      else if (name !== 'prefix') seen.events.push(value);
      if (name === 'shortcut' && value === 'm') seen.showsView = true;
    },
  });
  for (const chunk of chunks) router.receive(chunk);
  return Object.assign(seen, { router, sent: () => seen.writes.join('') });
}

const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const notTyping = ['\x1b[I', '\x1b[O', '\x1b[<35;5;5M', '\x1b[?62;22c', '\x1b[?997;1n', '\x1bP>|kitty(1)\x1b\\'];

test('any split of the input gives the same bytes, shortcuts and view keys', () => {
  const piece = fc.oneof(
    fc.constantFrom('a', 'h', 'm', '\r', '\x1c', '\x1b[92;5u', '\x1b[27;5;92~', '\x1b[A', '\x1bOP', '\x1bv', '\x1b'),
    fc.constantFrom(...notTyping, '\x1b]11;rgb:0/0/0\x07', '\x1b[<0;120;3M', '\x1b[<0;9;3M', '\x1b[M !!'),
    fc.string({ unit: 'binary', maxLength: 3 }).map(bytesOf),
    fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes).toString('latin1')),
    fc.constantFrom('', 'x\x1ch', '\x1b[201', '\x1b[A\r').map(paste),
  );
  const outcome = (chunks) => {
    const routed = route(...chunks);
    vi.runAllTimers();
    return [routed.sent(), routed.events];
  };
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), readSizes, (pieces, sizes) => {
      expect(outcome(cut(pieces.join(''), sizes))).toEqual(outcome([pieces.join('')]));
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('bytes that hold no prefix and no mouse report reach the child unchanged, valid UTF-8 or not', () => {
  const bytes = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(27, 27, 91, 93, 79, 80, 49, 59, 7)), { maxLength: 40 });
  fc.assert(
    fc.property(bytes, readSizes, (codes, sizes) => {
      const input = String.fromCharCode(...codes);
      fc.pre(!/\x1c|\x1b\[[M<]/.test(input));
      const routed = route(...cut(input, sizes));
      vi.runAllTimers();
      expect(routed.sent()).toBe(input);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test('Shift+Enter crosses unchanged under the kitty protocol, and shortcuts work in that encoding', () => {
  const routed = route('\x1b[13;2u', '\x1b[92;5u', '\x1b[57441;2u', '\x1b[47:63;2u');
  expect(routed.sent()).toBe('\x1b[13;2u\x1b[57441;2u');
  expect(routed.events).toEqual(['?']);
});

test('a 500-line paste that holds the prefix, its end marker split across reads, is one identical write', () => {
  const bytes = paste(bytesOf('line \x1ch 漢字\r'.repeat(500)));
  const routed = route(bytes.slice(0, 4000), bytes.slice(4000, -3));
  vi.advanceTimersByTime(1000);
  routed.router.receive(bytes.slice(-3));
  expect(routed.writes).toEqual([bytes]);
  expect(routed.events).toEqual([]);
});

test('the three ways to paste an image are forwarded at once', () => {
  expect(route(paste(''), '\x16', '\x1bv').writes).toEqual([paste(''), '\x16', '\x1bv']);
});

test('a lone Escape is sent after a moment, and a paste that never ends does not keep the keyboard', () => {
  const routed = route('\x1b');
  vi.advanceTimersByTime(15);
  expect(routed.sent()).toBe('\x1b');
  routed.router.receive('\x1b[200~lost');
  vi.runAllTimers();
  routed.router.receive('a');
  expect(routed.sent()).toBe('\x1b\x1b[200~losta');
});

test('the prefix twice sends it once, and Escape after it sends nothing', () => {
  expect(route('\x1c\x1c', '\x1b[92;5u\x1b[92;5u', '\x1c\x1b[27u').sent()).toBe('\x1c\x1b[92;5u');
});

test('focus, pointer motion and replies cross, but are not typing and do not use up the prefix', () => {
  const routed = route('\x1c', ...notTyping, 'h');
  expect(routed).toMatchObject({ writes: notTyping, typings: 0, events: ['h'] });
});

test('a hold keeps keys and pastes in order until the last release, while replies and shortcuts pass', () => {
  const routed = route('\x1b[200~begun');
  const [first, second] = [routed.router.hold(), routed.router.hold()];
  routed.router.receive('\x1b[201~a\x1cx\x1b[?1;2cb');
  first();
  first();
  expect(routed).toMatchObject({ writes: ['\x1b[?1;2c'], events: ['x'], typings: 0 });
  second();
  expect(routed).toMatchObject({ writes: ['\x1b[?1;2c', `${paste('begun')}ab`], typings: 1 });
});

test('a view takes the keys from the very read that opened it', () => {
  const routed = route(`\x1cmj\r\x1b[<65;1;1M\x1b[<0;1;1M${paste(bytesOf('漢'))}`);
  expect(routed.sent()).toBe('');
  expect(routed.events.slice(1).map((key) => key.text ?? key.name)).toEqual(['j', 'enter', 'wheeldown', '漢']);
});

test('a drag from the child into the pane is clamped, and what begins over the pane is dropped', () => {
  expect(route('\x1b[<0;90;3M\x1b[<32;110;4M\x1b[<0;120;31m').sent()).toBe(
    '\x1b[<0;90;3M\x1b[<32;100;4M\x1b[<0;100;30m',
  );
  expect(route('\x1b[<0;101;3M\x1b[<32;90;4M\x1b[<0;110;4m\x1b[<64;110;4M\x1b[<35;110;4M\x1b[M \x90!').sent()).toBe('');
});

test('Ctrl+L repaints and still reaches the child', () => {
  expect(route('\x0c')).toMatchObject({ repaints: 1, writes: ['\x0c'] });
});
