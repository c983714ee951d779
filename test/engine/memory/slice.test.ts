import { expect, test } from 'vitest';
import { rowOf } from '../../../src/engine/memory/learning/row.ts';
import { boundRows, rowLine } from '../../../src/engine/memory/learning/slice.ts';
import { tool, user } from './samples.ts';

const token = `gh${'p'}_${'aB3dE6gH9'.repeat(4)}`;

test('a tool call is redacted before its input is cut to 300 characters and its result to 500', () => {
  const across = (cut) => `${'x '.repeat(cut / 2 - 15)}${token} ${'y'.repeat(200)}`;
  const row = rowOf(
    { role: 'tool', tool: 'Bash', input: { command: across(300) }, text: across(500), isError: true },
    0,
  );
  expect([row.input.length, row.text.length]).toEqual([300, 500]);
  expect(rowLine(row)).not.toContain(token.slice(0, 6));
});

test('a long message keeps its start and its end', () => {
  const { text } = rowOf({ role: 'user', text: `First. ${'paste '.repeat(9000)}Last.` }, 0);
  expect(text).toMatch(/^First\..{19989}Last\.$/s);
});

test("a slice over 300,000 characters loses its oldest tool calls, not the user's messages", () => {
  const rows = [
    user('The very first message'),
    ...Array.from({ length: 900 }, (_, index) => tool(`${index} ${'x'.repeat(490)}`)),
  ];
  const kept = boundRows(rows);
  expect(kept.map(rowLine).join('\n').length).toBeLessThanOrEqual(300_000);
  expect(kept.length).toBeGreaterThan(500);
  expect([kept[0], kept.at(-1)]).toEqual([rows[0], rows.at(-1)]);
});

test('a slice in Chinese is held to what a model can read', () => {
  expect(boundRows(Array.from({ length: 20 }, () => user('字'.repeat(10_000))))).toHaveLength(11);
});
