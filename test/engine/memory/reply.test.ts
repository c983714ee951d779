import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseReply } from '../../../src/engine/memory/learning/reply.ts';

const add = { op: 'add', kind: 'rule', title: 'Back up {first}', evidence: 'A "column" was lost' };
const titlesIn = (text) => parseReply(text)?.actions.map((action) => action.title);

test('a bad action costs only itself', () => {
  const bad = [
    7,
    null,
    { op: 'drop' },
    { ...add, title: 'x'.repeat(121) },
    { ...add, evidence: '' },
    { ...add, kind: 'procedure' },
  ];
  const reply = parseReply(JSON.stringify({ actions: [...bad, add], progress: { task: 'A', state: 'resting' } }));
  expect(reply.actions).toMatchObject([add]);
  expect(reply.rejected).toHaveLength(bad.length + 1);
});

test('a reply is read inside a fence, and the whole actions of a cut or malformed one are kept', () => {
  const json = JSON.stringify(add);
  expect(titlesIn(`Here:\n\`\`\`json\n{"actions":[${json}]}\n\`\`\``)).toEqual([add.title]);
  expect(titlesIn(`{"actions":[${json},{"op":"add","title":"Half`)).toEqual([add.title]);
  expect(titlesIn(`{"actions":[{op: add},${json},]}`)).toEqual([add.title]);
});

test('an empty list is a success, and a reply with nothing valid is not', () => {
  expect(titlesIn('{"actions":[],"progress":null}')).toEqual([]);
  for (const text of ['', 'Sorry.', '{"actions":[{"op":"add"}]}', '{"error":"busy"}'])
    expect(parseReply(text)).toBeUndefined();
});

test('what the model writes is made one plain, redacted line', () => {
  const token = `gh${'p'}_${'aB3dE6gH9'.repeat(4)}`;
  expect(titlesIn(JSON.stringify({ actions: [{ ...add, title: `Use\n\x1b[31m${token}` }] }))).toEqual([
    'Use [redacted]',
  ]);
});

test('no reply makes it throw, and junk beside an action never hides it', () => {
  fc.assert(
    fc.property(fc.string(), fc.array(fc.jsonValue(), { maxLength: 5 }), (text, junk) => {
      parseReply(text);
      expect(titlesIn(JSON.stringify({ actions: [...junk, add] }))).toEqual([add.title]);
    }),
    { seed: 1 },
  );
});
