import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPluginNotes } from '../../../src/engine/memory/ctx-handoff/read.ts';
import { asMarkdown, asPluginNotes } from '../../../src/engine/memory/entry/export.ts';
import { entry } from './samples.ts';

const sample = readFileSync(new URL('../../supervisor/memory/fixtures/ctx-handoff.md', import.meta.url), 'utf8');
const { drafts } = readPluginNotes(sample);
const entries = drafts.map((draft) => entry('a', draft));
const swapped = (pairs) => sample.replace(/./gu, (character) => pairs[character] ?? character);

test("ctx-handoff's memories, rules and procedures are read with their evidence and status", () => {
  expect(readPluginNotes(sample)).toMatchObject({ otherSections: ['Ideas'], strayLines: [] });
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
  [
    'labels in English',
    sample
      .replace('做法：', 'How: ')
      .replace('理由：', 'why: ')
      .replaceAll('根據：', 'EVIDENCE: ')
      .replace('規則：', 'Rule: ')
      .replace('｜不適用：', '; unless: ')
      .replace('步驟：', 'Steps:')
      .replace(/（(\d) 次）/g, ' ($1 times)'),
  ],
  ['numbered memories', sample.replace('- [feedback]', '1. [feedback]').replace('- [project]', '2) [project]')],
  ['memories without bullets', sample.replace(/^- \[/gm, '[')],
  ['decorated types', sample.replace('[feedback]', '**[feedback]**').replace('[project]', '【project】')],
  ['bulleted steps', sample.replace(/\d\. /g, '- ')],
  ['deeper headings', sample.replace(/^#/gm, '##')],
  ['shallower headings', sample.replace(/^##/gm, '#')],
  ['headings all of one level', sample.replace(/^#+/gm, '##')],
  ['closed headings', sample.replace(/^(#+) .*/gm, '$& $1')],
  ['underlined headings', sample.replace(/^## (記憶|規則|流程)/gm, '$1\n---')],
  ['decorated headings', sample.replace('## 規則', '## 2. **規則**').replace('## 流程', '＃＃ 📋 流程')],
  ['no section headings', sample.replace(/^## (記憶|規則|流程)\n/gm, '')],
  [
    'a Chinese date and a path as code',
    sample.replace('2025-05-18', '2025年5月18日').replace('AGENTS.md', '`AGENTS.md`'),
  ],
])('a file with %s reads like a clean one', (_, saved) => {
  expect(readPluginNotes(saved).drafts).toEqual(drafts);
});

test('older files are read, and lines that belong to no entry are named', () => {
  const notes = readPluginNotes(
    '## 記憶\nStray\n- A bare title\n  - 根據：No date\n## 規則\n### Uncounted\n- 做法：Do this\n- 備註：And that\n',
  );
  expect(notes.strayLines).toEqual([2]);
  expect(notes.drafts).toMatchObject([
    { title: 'A bare title', evidence: [{ text: 'No date' }] },
    { title: 'Uncounted', count: 1, body: 'Do this\n備註：And that' },
  ]);
  expect(readPluginNotes('# Shopping\n- Milk')).toBeUndefined();
});

test.each([
  ['a commented memory', '- [project]', '<!-- - [user] Old\n  - 做法：Gone -->', [11, 12]],
  ['a commented rule', '## 流程', '<!--\n### Old（2 次）\n-->', [23, 24, 25]],
  ['a memory without a title', '- [project]', '- [user]\n  - 做法：Whose?', [11, 12]],
  ['fields under a heading of their own', '- [project]', '### Maps\n  - 理由：Whose?', [11, 12]],
  ["git's conflict marks", '- [project]', '<<<<<<< HEAD\n=======\n>>>>>>> main', [11, 13]],
])('%s: the lines are named, and change no other entry', (_, before, lines, strayLines) => {
  expect(readPluginNotes(sample.replace(before, `${lines}\n${before}`))).toMatchObject({ drafts, strayLines });
});

test('code, subheadings and repeated labels stay in their entry', () => {
  const code = '```sh\n# tiles\n## then\n  make index\n```';
  const saved = `## 記憶\n- A\n  - 做法：One\n  - 做法：Two\n- Rule: no tabs\n## 規則\n### B\n${code}\n#### See\n#12 too`;
  expect(readPluginNotes(saved).drafts.map(({ title, body }) => [title, body])).toEqual([
    ['A', 'One\nTwo'],
    ['Rule: no tabs', ''],
    ['B', `${code}\nSee\n#12 too`],
  ]);
});

test('entries in a section of the user are left there', () => {
  const notes = readPluginNotes(`${sample}\n- [user] Someday\n### Retired（2 次）\n- 規則：Gone`);
  expect(notes).toEqual({ drafts, otherSections: ['Ideas'], strayLines: [] });
});

test('a rule that is only a title is exported and read back without a body', () => {
  const saved = asPluginNotes([entry('a', { kind: 'rule', title: 'Retry (3 次)', body: '' })], '2026-01-01 10:00');
  expect(readPluginNotes(saved).drafts).toMatchObject([{ title: 'Retry (3 次)', body: '', count: 1 }]);
});

test('a remark typed after a count joins the name, and the last count is the count', () => {
  expect(readPluginNotes('## 規則\n### Retry (3 次) at most（5 次） by hand').drafts).toMatchObject([
    { title: 'Retry (3 次) at most by hand', count: 5 },
  ]);
});

test('what is exported in that format reads back the same', () => {
  const substance = ({ evidence, ...rest }) => ({
    ...rest,
    evidence: evidence.map(({ date, text, quote }) => [date, text, quote]),
  });
  expect(readPluginNotes(asPluginNotes(entries, '2026-01-01 10:00')).drafts.map(substance)).toEqual(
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
      readPluginNotes(['## 記憶', ...mixed].join('\n')).drafts.every((draft) => draft.title !== ''),
    ),
    { seed: 1, numRuns: 300 },
  );
});
