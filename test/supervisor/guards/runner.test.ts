import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textFor } from '../../../src/engine/messages/table.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { listCalls, listHits, saveCalls, saveHits } from '../../../src/supervisor/guards/history.ts';
import { guardsPath } from '../../../src/supervisor/guards/path.ts';
import { createGuardsRunner } from '../../../src/supervisor/guards/runner.ts';
import { addGuard, changeGuard, listGuards } from '../../../src/supervisor/guards/store.ts';
import { addEntry, updateEntry } from '../../../src/supervisor/memory/entry/store.ts';
import { inScope } from '../../../src/supervisor/storage/scope.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { useFolder, useSignal } from '../storage/sandbox.ts';

const secret = ['ghp', 'a1B2'.repeat(9)].join('_');
const noRm = { tool: 'Bash', mode: 'deny', message: 'No.', command: 'rm', examples: { bad: [], good: [] } };
const answer = (guards) => ({ isAnswered: true, text: JSON.stringify({ guards }) });
const draft = (rule, fields) => ({ ...noRm, rule: rule.id, bad: ['rm a'], good: ['ls'], ...fields });

function useWorkspace() {
  const folder = useFolder();
  return findWorkspace(folder, { CTX_CLAUDE_HOME: join(folder, 'ctx') });
}

function startRunner(workspace, reply = () => answer([])) {
  const events = [];
  const requests = [];
  const complete = async (request, metering) => {
    requests.push({ ...request, ...metering });
    return reply();
  };
  const runner = createGuardsRunner({
    ...{ workspace, model: { complete }, signal: useSignal(), dispatch: (event) => events.push(event) },
    ...{ settings: () => defaultSettings, text: () => textFor('en'), conversation: () => ({}) },
  });
  const last = (type) => events.findLast((event) => event.type === type);
  return {
    ...{ events, requests, run: (effect) => runner[effect.type](effect) },
    async draft(scope = { kind: 'automatic' }) {
      await runner['guards/draft']({ scope });
      return last('guards/drafted').notices.map(({ text }) => text);
    },
    async judge(command) {
      await runner['guards/judge']({ eventId: 1, call: { tool: 'Bash', input: { command } }, cwd: '/' });
      return last('guards/judged').decision;
    },
  };
}

test('a change applies to the next call without waiting for the watcher, however long the call', async () => {
  const workspace = useWorkspace();
  const { judge } = startRunner(workspace);
  await addGuard(workspace, noRm);
  expect((await judge('rm a')).decision).toBe('allow');
  await changeGuard(workspace, 1, { kind: 'on' }, true);
  expect((await judge('rm a')).decision).toBe('deny');
  expect(await judge(`${'sudo env a;'.repeat(300)} rm a`)).toMatchObject({ decision: 'deny', problems: [] });
  await changeGuard(workspace, 1, { kind: 'drop' }, true);
  expect((await judge('rm a')).decision).toBe('allow');
});

test('two conversations draft from a repeated rule once for each count, and from nothing unapproved', async () => {
  const workspace = useWorkspace();
  const rule = await addEntry(workspace, { kind: 'rule', title: 'Never delete', body: `Use ${secret}`, count: 3 });
  await addEntry(workspace, { kind: 'rule', title: 'Said twice', count: 2 });
  await addEntry(workspace, { kind: 'rule', title: 'From a web page', count: 5, state: 'proposed' });
  const [first, second] = [startRunner(workspace), startRunner(workspace)];
  const requests = () => [...first.requests, ...second.requests];

  await Promise.all([first.draft(), second.draft()]);
  await first.draft();
  expect(requests()).toMatchObject([{ purpose: 'guard-draft', isUserAsked: false }]);
  expect(requests()[0].prompt).toContain('Never delete');
  expect(requests()[0].prompt).not.toMatch(/Said twice|web page|a1B2/);
  await updateEntry(workspace, rule.id, (entry) => ({ ...entry, count: 4 }));
  await first.draft();
  expect(requests()).toHaveLength(2);
});

test('a rule is tried again when the daily cap stopped its request', async () => {
  const workspace = useWorkspace();
  await addEntry(workspace, { kind: 'rule', title: 'Never delete', count: 3 });
  const runner = startRunner(workspace, () => ({ isAnswered: false, reason: 'capped' }));
  expect(await runner.draft()).toEqual([expect.stringContaining('spend.dailyRequests')]);
  await runner.draft();
  expect(runner.requests).toHaveLength(2);
});

test('only drafts that pass their own examples are kept, and a draft cannot approve itself', async () => {
  const workspace = useWorkspace();
  const add = (title) => addEntry(workspace, { kind: 'rule', title, count: 2 });
  const [good, wrong, bare] = [await add('Good'), await add('Wrong'), await add('Bare')];
  const guards = [
    'not a guard',
    draft(good, { command: undefined, match: '(?!a)' }),
    draft(good, { state: 'on', id: 9, match: null, unless: '' }),
    draft(wrong, { good: ['sudo rm b'] }),
    draft(bare, { good: [] }),
    draft({ id: 'unknown' }, { command: 'ls', bad: ['ls'], good: ['rm'] }),
  ];
  const notices = await startRunner(workspace, () => answer(guards)).draft({ kind: 'suggest' });
  expect(await listGuards(workspace)).toMatchObject([{ id: 1, state: 'proposed', name: 'Good', entryId: good.id }]);
  expect(notices.toSorted()).toEqual([
    expect.stringMatching(/"Bare".*lacks/),
    expect.stringMatching(/"Wrong".*hits its good example/),
    'Guard 1 waits for your review: Good',
  ]);
});

test('a correction is drafted from when the user asks, and the pane says why when nothing comes of it', async () => {
  const workspace = useWorkspace();
  const entry = await addEntry(workspace, { kind: 'memory', type: 'feedback', title: 'Use trash' });
  const replies = [{ isAnswered: true, text: 'Sorry.' }, answer([]), answer([draft(entry)])];
  const runner = startRunner(workspace, () => replies.shift());
  const ask = async () => (await runner.draft({ kind: 'entry', entryId: entry.id }))[0];
  expect(await runner.draft({ kind: 'suggest' })).toEqual([expect.stringContaining('No guard to draft')]);
  expect(await ask()).toContain('not the JSON');
  expect(await ask()).toContain('no way to spot');
  expect(await ask()).toContain('Guard 1 waits');
  expect(await ask()).toContain('already has guard 1');
});

test('past calls and hits are bounded, and calls are stored without secrets', async () => {
  const workspace = useWorkspace();
  const call = (atMs, input) => ({ atMs, tool: 'Bash', input });
  await saveCalls(
    workspace,
    Array.from({ length: 1100 }, (_, index) => call(index, { command: 'ls' })),
  );
  await saveCalls(workspace, [
    call(2000, { command: `echo ${secret}`, content: 'x'.repeat(8000), password: 'tr0ub4dor&3' }),
  ]);
  const calls = await listCalls(workspace);
  expect([calls.length, calls[0].atMs, calls.at(-1).input.content.length]).toEqual([1000, 101, 400]);
  expect(JSON.stringify(calls)).not.toMatch(/a1B2|tr0ub4dor/);

  const hit = (atMs) => ({ guardId: 1, mode: 'deny', atMs, subject: 'rm', isSubagent: false });
  await Promise.all(Array.from({ length: 25 }, (_, index) => saveHits(workspace, [hit(index)])));
  const [{ count, recent }] = await listHits(workspace);
  expect([count, recent.length]).toEqual([25, 20]);
});

test('a history file that cannot be read is kept, and reported once', async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm);
  const path = join(workspace.dataDir, 'guard-calls.json');
  writeFileSync(path, '{"version": 2}');
  const { run, events } = startRunner(workspace);
  for (const atMs of [1, 2]) await run({ type: 'guards/save-calls', calls: [{ atMs, tool: 'Bash', input: {} }] });
  expect(events.filter(({ type }) => type === 'noticed')).toMatchObject([{ text: expect.stringContaining(path) }]);
  expect(readFileSync(path, 'utf8')).toBe('{"version": 2}');
});

test.each([
  ['Never delete files', 'deny'],
  ['絕對不要刪除檔案', 'deny'],
  ['Prefer the trash', 'remind'],
])('a reminder drafted from "%s" is proposed as %s, for the projects of its entry', async (title, mode) => {
  const workspace = useWorkspace();
  const rule = await addEntry(inScope(workspace, 'user'), { kind: 'rule', title });
  await startRunner(workspace, () => answer([draft(rule, { mode: 'remind' })])).draft({
    kind: 'entry',
    entryId: rule.id,
  });
  expect(await listGuards(workspace)).toMatchObject([{ id: 'u1', state: 'proposed', name: title, mode }]);
});

test("a broken file of guards for all projects leaves the project's own in force", async () => {
  const workspace = useWorkspace();
  await addGuard(workspace, noRm, 'user');
  writeFileSync(guardsPath(workspace, 'user'), '{');
  await addGuard(workspace, noRm);
  await changeGuard(workspace, 1, { kind: 'on' }, true);
  const { judge, events } = startRunner(workspace);
  expect((await judge('rm a')).decision).toBe('deny');
  expect(events).toContainEqual({ type: 'guards/unreadable', problem: expect.stringContaining('all-projects') });
});
