import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsPlainPrompt, summaryPrompt } from '../../../src/engine/handoff/summary/prompts.ts';
import { wholeSummary } from '../../../src/engine/handoff/summary/whole.ts';
import { prompt, response, result } from './drive.ts';

test.each([
  ['plain', 'HANDOFF: Go\nBody\nEND OF HANDOFF', 'HANDOFF: Go\nBody'],
  ['after a preamble', 'Here is the HANDOFF: enjoy.\n\nHANDOFF: Go\nBody\n\nEND OF HANDOFF\n', 'HANDOFF: Go\nBody'],
  ['in bold', '**HANDOFF:** Go\nBody\n**END OF HANDOFF**', '**HANDOFF:** Go\nBody'],
  ['fenced, with CRLF', '```\r\nHANDOFF：付款\r\nBody\r\nEND OF HANDOFF\r\n```\r\n', 'HANDOFF：付款\nBody'],
  [
    'quoting an earlier one',
    'HANDOFF: B\nHANDOFF: A\nEND OF HANDOFF\nb\nEND OF HANDOFF',
    'HANDOFF: B\nHANDOFF: A\nEND OF HANDOFF\nb',
  ],
])('a whole summary is taken %s', (_how, reply, summary) => {
  expect(wholeSummary(reply)).toBe(summary);
});

test.each([
  '',
  'Let me look first.',
  "I can't write a HANDOFF: it would need END OF HANDOFF",
  'HANDOFF: Go\n1. Goal. The user wa',
  'HANDOFF: Go\nIt ends with END OF HANDOFF',
  'HANDOFF: Go\nThe old one ended:\nEND OF HANDOFF\nand then',
  'HANDOFF:\nEND OF HANDOFF',
  'Body\nEND OF HANDOFF',
])('%j is no summary', (reply) => {
  expect(wholeSummary(reply)).toBeUndefined();
});

test('a summary that breaks off anywhere is never taken, and a whole one always is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (body, cut) => {
      const reply = `HANDOFF: Go\n${body}\nEND OF HANDOFF`;
      expect(wholeSummary(reply)).toBe(`HANDOFF: Go\n${body}`.trim());
      expect(wholeSummary(reply.slice(0, cut % reply.length))).toBeUndefined();
    }),
    { seed: 3 },
  );
});

test('the prompt asks for both lines and twelve sections, and passes on what the next part is for', () => {
  expect(summaryPrompt()).toMatch(/"HANDOFF: "[\s\S]*"END OF HANDOFF"/);
  expect(summaryPrompt().match(/^\d+\. /gm)).toHaveLength(12);
  expect(summaryPrompt('the refund bug')).toMatch(/what the next part is for.*\nthe refund bug$/);
});

test('rows fit a plain prompt only when none of them is cut', () => {
  expect(fitsPlainPrompt([prompt('go'), response('done')])).toBe(true);
  expect(fitsPlainPrompt([prompt('go'), response('', 1), { ...result(), characters: 9000 }])).toBe(false);
  expect(fitsPlainPrompt([prompt('x'.repeat(400_000))])).toBe(false);
});
