import { expect, test } from 'vitest';
import { held } from '../../support/index.ts';
import { bash, launchBridge, never, opensWith } from './bridge.ts';

const replace = (keepRows) => ({
  compaction: { kind: 'replace', text: 'our handoff', keepRows },
  receipts: ['placed'],
});

test("a pasted /clear runs even in vim's normal mode, can be vetoed, and takes our text into the new conversation", async () => {
  const claude = await launchBridge({ claudeSettings: { editorMode: 'vim' } });
  await claude.turn('old words');
  const { sessionId: oldId } = await claude.report('turn-ended');
  async function pasteClear() {
    claude.forget();
    claude.paste('/clear ');
    await claude.waitFor(() => claude.draft()?.startsWith('/clear'));
    claude.press('enter');
    await claude.report('loading', { kind: 'clear' });
  }

  claude.answers.loading = { veto: 'Not now.' };
  await pasteClear();
  await claude.waitFor('Not now.');
  expect((await claude.turn('still here')).text).toContain('old words');

  claude.answers.loading = {};
  claude.answers['session-started'] = { context: ['carried over'], receipts: ['attached'] };
  await claude.waitFor('INSERT');
  claude.press('escape');
  await claude.waitFor(() => !claude.screen().includes('INSERT'));
  await pasteClear();
  await claude.report('session-ended', { sessionId: oldId });
  expect((await claude.report('session-started', { source: 'clear' })).sessionId).not.toBe(oldId);
  await claude.report('applied', { receipt: 'attached' });
  expect(await claude.bridge.fork('anything?', never)).toMatchObject({ reason: 'nothing-to-fork' });

  await claude.bridge.submit('new words');
  const { text } = await claude.waitForRequest('turn', ({ lastUserText }) => lastUserText === 'new words');
  expect(text).toContain('carried over');
  expect(text).not.toContain('old words');
  await claude.report('opening');
  await claude.report('turn-ended');

  claude.forget();
  await claude.bridge.runCommand('resume', oldId);
  await claude.report('loading', { kind: 'resume' });
  await claude.report('session-started', { source: 'resume', sessionId: oldId });
});

test('our answer replaces a compaction, whose rows have the ids of the transcript, and the result survives a restart', async () => {
  const claude = await launchBridge();
  await claude.turn('old words');
  await claude.turn('last words');
  const { sessionId } = await claude.report('turn-ended');
  const ids = (await claude.bridge.readTranscript(4)).map(({ id }) => id);
  await claude.write('my draft');
  claude.answers.opening = { context: ['opened anew'] };
  claude.answers.compacting = ({ rows }) => replace(rows.length - rows.findIndex(({ text }) => text === 'last words'));
  await claude.bridge.runCommand('compact', '');

  const { rows } = await claude.report('compacting', { trigger: 'ours' });
  expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
  await claude.report('applied', { receipt: 'placed' });
  expect(claude.api.of('fork')).toEqual([]);
  await claude.waitForPrompt();
  const { text } = await claude.turn(', sent');
  expect(text).toMatch(/our handoff[\s\S]*last words[\s\S]*Scripted reply 2[\s\S]*my draft, sent/);
  expect(text).not.toContain('old words');
  expect(text).toContain('opened anew');
  await claude.quit();

  const resumed = await launchBridge({ scratch: claude.scratch, args: ['--continue'] });
  await resumed.report('session-started', {
    source: 'resume',
    sessionId,
    contextTokens: expect.any(Number),
    idleMs: expect.any(Number),
    isCacheCold: false,
  });
  expect(await resumed.bridge.fork('anything?', never)).toMatchObject({ reason: 'nothing-to-fork' });
  const again = await resumed.turn('again');
  expect(again.text).toContain('our handoff');
  expect(again.text).not.toContain('old words');
});

test("a /compact of the user's stays Claude Code's own, takes our addition and keeps the id", async () => {
  const claude = await launchBridge();
  await claude.turn('one');
  await claude.turn('two');
  const { sessionId } = await claude.report('turn-ended');
  claude.answers.compacting = { compaction: { kind: 'extend', text: 'our record' } };
  await claude.send('/compact');
  await claude.report('compacting', { trigger: 'user' });
  await claude.report('session-started', { source: 'compact', sessionId });
  await claude.waitFor('Compacted');
  expect((await claude.turn('three')).text).toMatch(/our record[\s\S]*Scripted summary 1/);
});

test("a command that waited behind a turn is reported after that turn's end", async () => {
  const claude = await launchBridge();
  await claude.turn('one');
  for (const [command, type] of [
    ['/compact', 'compacting'],
    ['/clear', 'loading'],
  ]) {
    const reply = held();
    claude.api.script = ({ kind }) => (kind === 'turn' ? reply.promise : undefined);
    claude.forget();
    await claude.send('work');
    await claude.report('turn-started');
    await claude.send(command);
    await claude.waitForChild('queued');
    reply.release('Done.');
    await claude.report('session-started');
    await claude.report('turn-ended');
    const order = claude.reports().map((report) => report.type);
    expect(order.filter((each) => each === 'turn-ended' || each === type)).toEqual(['turn-ended', type]);
    await claude.waitForPrompt();
  }
});

test('past the auto-compact point a turn asks us, a fork works meanwhile, and the turn goes on', async () => {
  const claude = await launchBridge();
  await claude.turn('old words');
  const { autoCompactTokens } = claude.reports('measured').at(-1);
  claude.api.script = opensWith({ work: { ...bash('echo newest'), contextTokens: autoCompactTokens + 5000 } });
  claude.answers.compacting = async () => {
    await claude.bridge.fork('summarise', never);
    return replace(2);
  };
  await claude.turn('work');
  await claude.report('compacting', { trigger: 'auto' });
  expect(claude.api.of('fork').map(({ lastUserText }) => lastUserText)).toEqual(['summarise']);
  const { text } = claude.api.of('turn').at(-1);
  expect(text).toMatch(/our handoff[\s\S]*echo newest/);
  expect(text).not.toContain('old words');
  await claude.report('turn-ended', { reason: 'answer' });
});

test('a rewind names the prompts that it drops, and a branch is a new conversation', async () => {
  const claude = await launchBridge();
  await claude.turn('kept');
  await claude.turn('dropped');
  const { sessionId } = await claude.report('turn-ended');
  await claude.send('/branch');
  expect((await claude.report('session-started', { source: 'fork' })).sessionId).not.toBe(sessionId);
  await claude.waitForPrompt();

  await claude.send('/rewind');
  await claude.waitFor(/❯ \(current\)/);
  claude.press('up');
  await claude.waitFor(() => !/❯ \(current\)/.test(claude.screen()));
  claude.press('enter');
  await claude.waitFor(/❯ 1\. Restore conversation/);
  claude.press('enter');
  await claude.report('loading', { kind: 'rewind' });
  await claude.report('rewound', { droppedPrompts: ['dropped'] });
});
