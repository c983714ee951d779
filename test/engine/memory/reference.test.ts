import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asMarkdown, asReferenceNotes } from '../../../src/engine/memory/export.ts';
import { readReferenceNotes } from '../../../src/engine/memory/reference-read.ts';
import { entry } from './samples.ts';

const sample = readFileSync(new URL('../../supervisor/memory/fixtures/ctx-handoff.md', import.meta.url), 'utf8');
const { drafts } = readReferenceNotes(sample);
const entries = drafts.map((draft) => entry('a', draft));
const swapped = (pairs) => sample.replace(/./gu, (character) => pairs[character] ?? character);

test("ctx-handoff's memories, rules and procedures are read with their evidence and status", () => {
  expect(readReferenceNotes(sample)).toMatchObject({ otherSections: ['Ideas'], strayLines: [] });
  expect(drafts).toMatchObject([
    {
      kind: 'memory',
      type: 'feedback',
      title: 'Give distances in kilometres',
      body: 'Convert miles before drawing a route\nWhy: The riders are in Ghent',
      evidence: [
        {
          date: '2025-05-18',
          conversation: '0a1b2c3d',
          text: 'A route card showed miles',
          quote: 'kilometres, not miles',
        },
      ],
    },
    {
      title: '地圖圖磚由自家伺服器提供',
      count: 2,
      evidence: [{ date: '2025-01-09' }, { date: '2025-05-20', text: '在面板確認留下' }],
    },
    {
      kind: 'rule',
      count: 4,
      body: 'Run make index once new tiles are in\nWhen: Routing changes\nUnless: Colour changes',
      promotion: { status: 'promoted', path: 'AGENTS.md', atCount: 3 },
      evidence: [{ conversation: '0a1b2c3d-1111-4222-8333-444455556666', text: 'Routes crossed a closed bridge' }],
    },
    {
      kind: 'procedure',
      title: 'Print the route cards',
      body: 'When: Before each club ride\n1. Pick the routes\n2. Run make cards\n3. Send them to the printer',
      promotion: { status: 'declined' },
    },
  ]);
});

test.each([
  ['ASCII punctuation', swapped({ '：': ':', '｜': '|', '（': '(', '）': ')', '「': '"', '」': '"' })],
  ['spaced ASCII punctuation', swapped({ '：': ': ', '｜': ' | ', '（': ' (', '）': ')', '「': '“', '」': '”' })],
  ['other bullets', sample.replace(/^( *)- /gm, '$1* ')],
  ['tabs', sample.replace(/^ +/gm, '\t')],
  ['no indentation', sample.replace(/^ +/gm, '')],
  ['everything indented', sample.replace(/^/gm, '   ')],
  ['blank lines everywhere', sample.replaceAll('\n', ' \n\n')],
  ['no-break spaces', sample.replaceAll(' ', '\u00a0')],
  ['tight headings and counts', sample.replace(/^(#+) /gm, '$1').replaceAll(' 次', '次')],
  ['an escaped, capital type', sample.replace('[feedback]', '\\[Feedback\\]')],
  ['wrapped lines', sample.replace('before drawing', 'before\n    drawing').replace('distances in', 'distances\n  in')],
  [
    'labels in Simplified Chinese',
    sample.replaceAll('根據', '根据').replaceAll('規則', '规则').replace('記憶', '记忆').replaceAll('專案', '专案'),
  ],
])('a file with %s reads like a clean one', (_, saved) => {
  expect(readReferenceNotes(saved).drafts).toEqual(drafts);
});

test('older files are read, and lines that belong to no entry are named', () => {
  const notes = readReferenceNotes(
    '## 記憶\nStray\n- A bare title\n  - 根據：No date\n## 規則\n### Uncounted\n- 做法：Do this\n- 備註：And that\n',
  );
  expect(notes.strayLines).toEqual([2]);
  expect(notes.drafts).toMatchObject([
    { title: 'A bare title', evidence: [{ text: 'No date' }] },
    { title: 'Uncounted', count: 1, body: 'Do this\n備註：And that' },
  ]);
  expect(readReferenceNotes('# Shopping\n- Milk')).toBeUndefined();
});

test('a remark typed after a count joins the name, and the last count is the count', () => {
  expect(readReferenceNotes('## 規則\n### Retry (3 次) at most（5 次） by hand').drafts).toMatchObject([
    { title: 'Retry (3 次) at most by hand', count: 5 },
  ]);
});

test('what is exported in that format reads back the same', () => {
  const substance = ({ evidence, ...rest }) => ({
    ...rest,
    evidence: evidence.map(({ date, text, quote }) => [date, text, quote]),
  });
  expect(readReferenceNotes(asReferenceNotes(entries, '2026-01-01 10:00')).drafts.map(substance)).toEqual(
    drafts.map(substance),
  );
  expect(asMarkdown(entries, { memory: 'M', rule: 'R', procedure: 'P' })).toContain(
    '# R\n\n## Rebuild the index after a map update\n\nRun make index',
  );
});

test('any mixture of its lines is read without an error or an empty title', () => {
  const lines = fc.array(
    fc.oneof(fc.constantFrom(...sample.split('\n')), fc.string(), fc.constant('- 根據：2025-13-45 x')),
  );
  fc.assert(
    fc.property(lines, (mixed) =>
      readReferenceNotes(['## 記憶', ...mixed].join('\n')).drafts.every((draft) => draft.title !== ''),
    ),
    { seed: 1, numRuns: 300 },
  );
});
