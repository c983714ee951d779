import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf, planNotes } from '../../../src/engine/memory/delivery/plan.ts';
import { aged } from '../../../src/engine/memory/entry/lifecycle.ts';
import { estimateTokens } from '../../../src/engine/text/figures.ts';
import { entry, today } from './samples.ts';

const plan = (entries, { instructions = '', budgetTokens = 4000, skillFiles = [] } = {}) =>
  planNotes({
    entries,
    budgetTokens,
    today,
    skillFiles,
    digestPath: '/data/notes.md',
    instructionFiles: [{ path: 'CLAUDE.md', content: instructions }],
  });

test('500 approved memories stay within the budget, and the rest are counted and on disk', () => {
  const entries = Array.from({ length: 500 }, (_, index) =>
    entry(`m${index}`, { body: 'A sentence of an ordinary length, 以及一些中文。' }),
  );
  const { text, notes, leftOut } = plan(entries);
  expect(estimateTokens(text)).toBeGreaterThan(3800);
  expect(estimateTokens(text)).toBeLessThanOrEqual(4000);
  expect(notes.length + leftOut.length).toBe(500);
  expect(text).toContain(`${leftOut.length} more are in /data/notes.md`);
  expect(digestOf(entries)).toContain(leftOut[0].entry.title);
  expect(plan(entries, { budgetTokens: 10 }).text).toBe('');
});

test('pinned entries come first, then what is repeated, corrected and recent', () => {
  const entries = [
    entry('link', { type: 'reference' }),
    entry('old', { type: 'project', updated: '2026-02-12' }),
    entry('recent', { type: 'project', updated: today }),
    entry('correction', { type: 'feedback' }),
    entry('repeated', { kind: 'rule', count: 4 }),
    entry('pinned', { type: 'reference', pinned: true }),
  ];
  expect(plan(entries).notes.map(({ id }) => id)).toEqual([
    'pinned',
    'repeated',
    'correction',
    'recent',
    'old',
    'link',
  ]);
});

test('neither the notes nor the digest hold evidence, or anything unapproved, archived or deleted', () => {
  const entries = [
    entry('kept', { evidence: [{ text: 'Hidden' }], pending: { change: 'edit', title: 'Hidden', body: '' } }),
    ...['proposed', 'archived', 'deleted'].map((state) => entry(state, { title: 'Hidden', state })),
  ];
  for (const text of [plan(entries).text, digestOf(entries)]) {
    expect(text).toContain('- Title kept');
    expect(text).not.toContain('Hidden');
  }
});

test.each([
  ['Use pnpm for installs', '## Tools\n- **Always** use `pnpm` for\n  all installs.', true],
  ['Never push to main', 'Be careful. Do not push to main, and never push to main. Thanks', false],
  ['Never push to main', 'Be careful. Never push directly to main. Thanks', true],
  ['價格以歐元顯示', '報表中的價格以歐元顯示。', true],
  ['Use npm for installs', 'Never use npm for installs.', false],
  ['Use tabs, not spaces', 'Use spaces, not tabs.', false],
  ['Release process', '# Release process\nSee the wiki.', false],
])('"%s" beside "%s" is left out: %s', (title, instructions, isLeftOut) => {
  expect(plan([entry('a', { title })], { instructions }).leftOut).toMatchObject(
    isLeftOut ? [{ reason: 'said', path: 'CLAUDE.md' }] : [],
  );
});

test('facts go stale after 30 days and a lone correction after 90, but nothing that the user chose', () => {
  const stateOf = (date, fields) =>
    aged(entry('a', { origin: 'distilled', evidence: [{ date }], ...fields }), today).state;
  expect(stateOf('2026-02-08', { type: 'project' })).toBe('active');
  expect(stateOf('2026-02-07', { type: 'project' })).toBe('archived');
  expect(stateOf('2026-01-01', { type: 'feedback' })).toBe('active');
  expect(stateOf('2025-12-01', { type: 'feedback' })).toBe('archived');
  const lasting = [{ type: 'user' }, { kind: 'rule' }, { type: 'feedback', count: 2 }];
  const chosen = [{ pinned: true }, { origin: 'manual' }, { updated: today }, { isStale: true }].map((fields) => ({
    type: 'project',
    ...fields,
  }));
  for (const fields of [...lasting, ...chosen]) expect(stateOf('2020-01-01', fields)).toBe('active');
});

const promoted = (path, fields) => entry('a', { promotion: { status: 'promoted', path, atCount: 3 }, ...fields });

test.each([
  ['has it', '## Project rules\n\n- Tag every release\n', 'Tag every release', false],
  ['has it, though its title is one word', '- Changelog\n', 'Changelog', false],
  ["is another worktree's, or was generated anew", '# Shop\n', 'Tag every release', true],
  ['now says the opposite', '- Never tag every release\n', 'Tag every release', true],
])('a promoted rule is given only if the file lacks it: the file %s', (_, instructions, title, isGiven) => {
  expect(plan([promoted('CLAUDE.md', { title })], { instructions }).text.includes(title)).toBe(isGiven);
});

test('a promoted procedure is given wherever its skill is missing or holds something else', () => {
  const path = '.claude/skills/wash/SKILL.md';
  const procedure = promoted(path, { kind: 'procedure', title: 'Wash the car', body: '1. Soap\n2. Rinse' });
  const givenWith = (...contents) =>
    plan([procedure], { skillFiles: contents.map((content) => ({ path, content })) }).notes.length;
  expect([givenWith('# Wash the car\n'), givenWith(), givenWith('# Wax the floor\n')]).toEqual([0, 1, 1]);
});

test.each([
  ['Use pnpm for installs', 'Use pnpm for installs.', '- Use pnpm for installs'],
  ['Use pnpm for installs', 'For installs, always use pnpm.\nWhy: speed', '- Use pnpm for installs: Why: speed'],
  ['Never push to main', 'Do not push to main. Open a pull request.', '- Never push to main: Open a pull request.'],
  ['Use pnpm', 'Use pnpm for every install', '- Use pnpm for every install'],
  ['A title that was cu…', 'A title that was cut short', '- A title that was cut short'],
  ['價格以歐元顯示', '價格以歐元顯示。', '- 價格以歐元顯示'],
  ['Use tabs, not spaces', 'Use spaces, not tabs', '- Use tabs, not spaces: Use spaces, not tabs'],
  ['Push to main', 'Never push to main', '- Push to main: Never push to main'],
  ['Push --force', 'Force the push', '- Push --force'],
  ['Wash', '1. 1. Wash\n2. 2. Dry', '- Wash: 1. Wash | 2. Dry'],
])('"%s" with the text "%s" says its thing once', (title, body, line) => {
  expect(plan([entry('a', { title, body })]).notes[0].line).toBe(line);
});

test("entries for all projects share the budget, are marked, and give way to the project's own", () => {
  const shared = (id, title) => entry(id, { title, scope: 'user' });
  const entries = [
    entry('own', { title: 'Never use tabs for indentation' }),
    entry('waiting', { title: 'Answer in French', state: 'proposed' }),
    shared('tabs', 'Always use tabs for indentation'),
    shared('french', 'Answer in French'),
  ];
  const { text, leftOut } = plan(entries);
  expect(text).toMatch(/this project's own\.\n- Never use tabs for indentation\n- Answer in French \(all projects\)$/);
  expect(leftOut).toMatchObject([{ entry: { id: 'tabs' }, reason: 'overridden' }]);
  expect(digestOf(entries)).not.toContain('Always use tabs');
  const many = Array.from({ length: 900 }, (_, index) => entry(`m${index}`, { scope: index % 2 ? 'user' : 'project' }));
  expect(estimateTokens(plan(many, { budgetTokens: 500 }).text)).toBeLessThanOrEqual(500);
});

test('saying a thing once loses no word of the title or the text', () => {
  const words = ['use', 'pnpm', 'npm', 'never', '--frozen', 'lock', '價格'];
  const sentence = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 }).map((some) => some.join(' '));
  const property = fc.property(sentence, fc.array(sentence, { maxLength: 3 }), (title, sentences) => {
    const body = sentences.join('. ');
    const wordsIn = (text) => words.filter((word) => text.split(/[\s.:]+/).includes(word));
    expect(wordsIn(plan([entry('a', { title, body })]).notes[0].line)).toEqual(wordsIn(`${title} ${body}`));
  });
  fc.assert(property, { seed: 14 });
});
