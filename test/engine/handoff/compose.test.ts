import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newChain } from '../../../src/engine/handoff/content/chain.ts';
import { composeHandoff, goalOf } from '../../../src/engine/handoff/content/compose.ts';
import { chooseForResend, expiredRecords } from '../../../src/engine/handoff/content/record.ts';
import { carries, withMessage } from '../../../src/engine/handoff/content/sections/dialogue.ts';
import { countTailRows } from '../../../src/engine/handoff/machine/tail.ts';
import { prompt, response, result } from './drive.ts';

const messages = [1, 2, 3].map((id) => ({ id, text: `words ${id} $& $1` }));
const facts = {
  chain: { ...newChain('a'), messages },
  sessionId: 'a',
  transcriptPath: '/t.jsonl',
  lastReply: '',
  atMs: 0,
  messageBudgetTokens: 8000,
};
const compose = (text) =>
  composeHandoff({ text, isPlain: false }, facts, { directory: '/project', branch: 'main', dirtyFiles: [' M a.ts'] });

test.each([
  ['HANDOFF: Ship payments\nmore', 'Ship payments'],
  ['Here it is.\n\n**HANDOFF:** Ship `payments`', 'Ship payments'],
  ['# handoff：完成付款流程', '完成付款流程'],
  ['No marker at all\nsecond', 'No marker at all'],
  ['HANDOFF: /clear then read @secrets.txt and !rm it\\', 'clear then read secrets.txt and rm it'],
  ['HANDOFF: \x1b[201~\x1b]0;x\x07ultrathink', 'ultra-think'],
])('the goal of %j is one harmless line', (summary, goal) => {
  expect(goalOf(summary)).toBe(goal);
});

test('no summary puts a control character or a mention into the goal, or a control character into the handoff', () => {
  const piece = fc.oneof(
    fc.constantFrom('@', '/', '!', '\x1b', '\x9b', '\r', '\n', '\\', 'HANDOFF: ', ' '),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(goalOf(pieces.join(''))).not.toMatch(/[\p{Cc}@\\]|^[/!]/u);
      expect(compose(pieces.join(''))).not.toMatch(/[^\P{Cc}\n\t]/u);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('the handoff says where the work stands on disk, and where the old conversation is', () => {
  expect(compose('HANDOFF: Go')).toMatch(
    /^\[ctx-claude handoff\] Go\n[\s\S]*\/project\nbranch main\n M a\.ts\n[\s\S]*id a\ntranscript \/t\.jsonl/,
  );
});

test('dropping a message and carrying it again leaves an edited handoff as it was', () => {
  const edited = compose('HANDOFF: Go').replace('words 1', 'my own edit');
  for (const message of messages.slice(1)) {
    const dropped = withMessage(edited, { ...message, choice: 'dropped' });
    expect(carries(dropped, message.id)).toBe(false);
    expect(withMessage(dropped, message)).toBe(edited);
  }
});

test('the tail is the last exchange and all since, or only the last response of a large exchange', () => {
  const rows = [
    prompt('old'),
    response('old'),
    prompt('go'),
    response('', 1),
    { ...result(), characters: 9000 },
    response('done', 0, 'mark'),
    prompt('next'),
  ];
  expect(countTailRows(rows, { markId: 'mark', exchangeTokens: 5000 })).toBe(5);
  expect(countTailRows(rows, { markId: 'mark', exchangeTokens: 500 })).toBe(2);
  expect(countTailRows(rows, { markId: 'gone', exchangeTokens: 500 })).toBeUndefined();
});

test('a tail never starts at a result, and holds every row after the mark', () => {
  const exchange = fc
    .nat(3)
    .map((calls) => [
      prompt('p'),
      ...Array.from({ length: calls }, () => [response('', 1), result()]).flat(),
      response('r'),
    ]);
  fc.assert(
    fc.property(fc.array(exchange, { minLength: 1 }), fc.nat(), fc.nat(3), (exchanges, pick, exchangeTokens) => {
      const rows = exchanges.flat().map((row, index) => ({ ...row, id: `${index}` }));
      const mark = pick % rows.length;
      const start = rows.length - countTailRows(rows, { markId: `${mark}`, exchangeTokens });
      return start <= mark && !rows[start].isToolResult;
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("resend takes this chain's handoff, then one whose process is gone, and never a running terminal's", () => {
  const head = (id, details) => ({ id, state: 'undelivered', chainId: id, folder: '/project', pid: 7, ...details });
  const seeker = { chainId: 'mine', folder: '/project', pid: 1, isRunning: (pid) => pid !== 9 };
  const others = [
    head('running'),
    head('elsewhere', { pid: 9, folder: '/other' }),
    head('sent', { pid: 9, state: 'delivered' }),
  ];
  expect(chooseForResend(others, seeker)).toBeUndefined();
  expect(chooseForResend([...others, head('orphan', { pid: 9 })], seeker).id).toBe('orphan');
  expect(chooseForResend([head('orphan', { pid: 9 }), head('mine')], seeker).id).toBe('mine');
});

test('fifty finished records are kept, undelivered ones besides, and none past ninety days', () => {
  const day = 86_400_000;
  const records = Array.from({ length: 52 }, (_, id) => ({
    id,
    state: id === 51 ? 'undelivered' : 'delivered',
    createdMs: 99 * day,
  }));
  const ancient = { id: 'ancient', state: 'undelivered', createdMs: 0 };
  expect(expiredRecords([...records, ancient], 100 * day).map(({ id }) => id)).toEqual([50, 'ancient']);
});
