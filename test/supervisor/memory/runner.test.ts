import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newConversation } from '../../../src/engine/conversation/state.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { listEntries } from '../../../src/supervisor/memory/entry/store.ts';
import { surveyUnread } from '../../../src/supervisor/memory/learning/backlog.ts';
import { checkSlices } from '../../../src/supervisor/memory/learning/slice-files.ts';
import { unreadFolder } from '../../../src/supervisor/memory/paths.ts';
import { createMemoryRunner } from '../../../src/supervisor/memory/runner.ts';
import { writeAtomicSync } from '../../../src/supervisor/storage/write.ts';
import { bundle, runScript, useSignal } from '../storage/sandbox.ts';
import { useWorkspace } from './sandbox.ts';

const said = 'Never install with npm in this repository';
const addition = { op: 'add', kind: 'rule', title: 'Never install with npm', evidence: 'Corrected', quote: said };
const answer = (actions = []) => ({ isAnswered: true, text: JSON.stringify({ actions }) });

function start(workspace, respond: (request) => unknown = () => answer()) {
  const requests = [];
  const events = [];
  const runner = createMemoryRunner({
    workspace,
    signal: useSignal(),
    host: { on() {} },
    dispatch: (event) => events.push(event),
    settings: () => defaultSettings,
    conversation: () => newConversation,
    text: () => textFor('en'),
    model: { complete: async (request, metering) => requests.push({ ...request, metering }) && respond(request) },
  });
  const record = (happening, conversation = 'one') =>
    runner['memory/record']({ happening, conversation, atMs: Date.now() });
  return {
    requests,
    record,
    say: (text, conversation?) => record({ role: 'user', text }, conversation),
    async runNotes(trigger = 'messages') {
      await runner['memory/run']({ trigger });
      return events.findLast((event) => event.type === 'memory/run-ended').outcome;
    },
  };
}

/** Another process that records a message and exits at once. */
const leave = (workspace, text, atMs = Date.now()) =>
  runScript(
    bundle(`
      import { createRecorder } from './src/supervisor/memory/learning/recorder.ts';
      const recorder = createRecorder(() => (${JSON.stringify(workspace)}));
      recorder.record({ happening: { role: 'user', text: ${JSON.stringify(text)} }, conversation: 'left', atMs: ${atMs} });
      recorder.close();
      process.exit();`),
  );

test('each request holds only the text since the last, within the cap', async () => {
  const run = start(useWorkspace());
  for (const round of ['first', 'second']) {
    const call = (index) => ({
      role: 'tool',
      tool: 'Read',
      input: { path: 'p'.repeat(400) },
      text: `${round} ${index} ${'x '.repeat(999)}`,
      isError: false,
    });
    await Promise.all([
      run.say(`The ${round} message`),
      ...Array.from({ length: 450 }, (_, index) => run.record(call(index))),
    ]);
    await run.runNotes();
  }
  await run.runNotes();
  expect(run.requests).toHaveLength(2);
  expect(run.requests[1].prompt).toContain('The second message');
  expect(run.requests[1].prompt).not.toContain('first');
  expect(run.requests[1].prompt.length).toBeLessThan(301_000);
  expect(run.requests[1].metering).toMatchObject({ purpose: 'notes', isUserAsked: false });
});

test('a failed run keeps its checkpoint, and what was said during a run is left for the next', async () => {
  const replies = [
    { isAnswered: false, reason: 'timeout' },
    { isAnswered: true, text: 'No.' },
    answer([addition]),
    answer(),
  ];
  const run = start(useWorkspace(), async () => {
    await run.say(`Said during run ${run.requests.length}`);
    return replies.shift();
  });
  await run.say(said);
  const outcomes = [await run.runNotes(), await run.runNotes(), await run.runNotes(), await run.runNotes()];
  expect(outcomes).toMatchObject([
    { failure: { reason: 'timeout' } },
    { failure: { reason: 'unusable' } },
    { tally: { added: 1 } },
    { tally: {} },
  ]);
  const heard = run.requests.map(({ prompt }) => prompt.match(/(?<="text":")[^"]+/g));
  expect(heard.slice(2)).toEqual([[said, 'Said during run 1', 'Said during run 2'], ['Said during run 3']]);
});

test('a run that was killed before its checkpoint counts nothing twice when retried', async () => {
  const workspace = useWorkspace();
  const run = start(workspace, () => answer([addition]));
  await run.say(said);
  await run.runNotes();
  await run.say(said);
  const path = join(unreadFolder(workspace), readdirSync(unreadFolder(workspace))[0]);
  const spooled = readFileSync(path);
  await run.runNotes();
  writeAtomicSync(path, spooled);
  expect(await run.runNotes()).toMatchObject({ tally: { known: 1 } });
  expect(await listEntries(workspace)).toMatchObject([{ count: 2 }]);
});

test('what a process said in its last moment is read by the next, though a line is torn, and apart from new talk', async () => {
  const workspace = useWorkspace();
  await leave(workspace, said);
  appendFileSync(join(unreadFolder(workspace), readdirSync(unreadFolder(workspace))[0]), '\n{"version":1,"ser');
  const run = start(workspace, () => answer([addition]));
  await run.say('Something new and not yet due');
  expect(await surveyUnread(workspace)).toEqual({ hasLeftovers: true, problems: [] });
  await run.runNotes('leftover');
  expect(run.requests.map(({ prompt }) => prompt.includes('Something new'))).toEqual([false]);
  expect(await listEntries(workspace)).toMatchObject([{ state: 'active', evidence: [{ conversation: 'left' }] }]);
});

test("the model's answer to a handoff costs no request of its own, and is read with what the user says next", async () => {
  const run = start(useWorkspace());
  await run.say(said, 'old');
  await run.record({ role: 'assistant', text: 'Shall it be A or B?' }, 'new');
  expect(await run.runNotes()).toMatchObject({ conversations: 1 });
  await run.say('B, as always', 'new');
  await run.runNotes();
  expect(run.requests.map(({ prompt }) => prompt.match(/(?<="text":")[^"]+/g))).toEqual([
    [said],
    ['Shall it be A or B?', 'B, as always'],
  ]);
});

test('leftovers that are trivial or over two weeks old cost no request', async () => {
  for (const [text, atMs] of [
    ['hi', Date.now()],
    [said, Date.now() - 15 * 86_400_000],
  ]) {
    const workspace = useWorkspace();
    await leave(workspace, text, atMs);
    expect((await surveyUnread(workspace)).hasLeftovers).toBe(false);
    expect(readdirSync(unreadFolder(workspace))).toEqual([]);
  }
});

test('the text of a process that still runs is left to it, and a corrupt or newer file is reported and kept', async () => {
  const workspace = useWorkspace();
  await leave(workspace, said);
  const [name] = readdirSync(unreadFolder(workspace));
  const line = readFileSync(join(unreadFolder(workspace), name), 'utf8');
  const files = {
    [`live.${process.ppid}.jsonl`]: line,
    [name]: 'garbage',
    [`newer${name}`]: line.replace('"version":1', '"version":2'),
  };
  for (const [file, content] of Object.entries(files)) writeAtomicSync(join(unreadFolder(workspace), file), content);
  expect(await start(workspace).runNotes()).toMatchObject({ conversations: 0 });
  expect((await checkSlices(workspace)).problems.map(({ fault }) => fault).sort()).toEqual(['corrupt', 'newer']);
  await surveyUnread(workspace);
  expect(readdirSync(unreadFolder(workspace)).sort()).toEqual(Object.keys(files).sort());
});

test('a conversation that is never distilled does not grow on disk without end', async () => {
  const workspace = useWorkspace();
  const run = start(workspace);
  await Promise.all(Array.from({ length: 200 }, () => run.record({ role: 'assistant', text: 'word '.repeat(4000) })));
  expect(statSync(join(unreadFolder(workspace), readdirSync(unreadFolder(workspace))[0])).size).toBeLessThan(400_000);
});

test('while the spool cannot be written that is said once, and nothing is lost when it can again', async () => {
  const workspace = useWorkspace();
  writeAtomicSync(unreadFolder(workspace), 'in the way');
  const run = start(workspace);
  await expect(run.say('The first words')).rejects.toThrow('Cannot write');
  await run.say('The second words');
  rmSync(unreadFolder(workspace));
  await run.runNotes();
  expect(run.requests[0].prompt).toMatch(/The first words.*\n.*The second words/);
});
