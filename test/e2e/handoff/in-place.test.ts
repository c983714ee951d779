import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { held } from '../../support/index.ts';
import { bash, converse, occurrences, repliesIn } from './setup.ts';

const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

/** The old turns are gone, the last exchange is not, and nothing was cleared. */
function expectInPlace(request) {
  expect(occurrences(request.text, 'SUMMARY-BODY')).toBe(1);
  expect(repliesIn(request)).not.toContain('OLD-REPLY');
  expect(request.text).not.toContain('/clear');
  expect(repliesIn(request)).not.toBe('');
}

test('a long turn that passes the auto-compact point is handed off in place, and finishes its work', async () => {
  const steps = [
    { ...bash('echo STEP-$((0+1))'), contextTokens: 200_000 },
    { ...bash('echo STEP-$((1+1))'), contextTokens: 380_000 },
    { ...bash('touch finished'), contextTokens: 20_000 },
    'WORK-DONE',
  ];
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script: (request) => (request.kind === 'turn' && request.ordinal > 1 ? steps.shift() : undefined),
  });
  await session.say('do the long job');
  const request = session.api.of('turn')[3];
  expectInPlace(request);
  expect(request.text).toContain('<message-2>\ndo the long job');
  expect(request.text).not.toContain('STEP-1');
  expect(request.toolResults.map((result) => result.text)).toEqual([expect.stringContaining('STEP-2')]);
  expect(session.api.of('fork')).toHaveLength(1);
  expect(existsSync(join(session.scratch.project, 'finished'))).toBe(true);
  expect(session.child()).toContain('WORK-DONE');
  expect(session.child()).not.toContain('SUMMARY-BODY');
  await session.waitForRecord((record) => record.kind === 'mid-turn' && record.state === 'delivered');
});

test("when that summary fails, Claude Code compacts, and the user's words are added", async () => {
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script(request) {
      if (request.kind === 'fork')
        return request.newText.includes('[ctx-claude handoff]') ? { status: 400 } : 'CLAUDES-OWN-SUMMARY';
      if (request.kind === 'turn' && request.ordinal === 2) return { ...bash('true'), contextTokens: 380_000 };
    },
  });
  await session.say('do the long job');
  await session.waitForNotice('so Claude Code compacts');
  expect(session.api.of('turn').at(-1).text).toMatch(/<message-1>\nFIRST-WORDS[\s\S]*CLAUDES-OWN-SUMMARY/);
});

test("a /compact typed by the user stays Claude Code's own, with our computed part", async () => {
  const session = await converse({
    script: (request) => (request.kind === 'fork' ? 'CLAUDES-OWN-SUMMARY' : undefined),
  });
  await session.say('second message');
  await session.send('/compact');
  await session.waitForChild('Compacted');
  const request = await session.say('go on');
  expect(request.text).toMatch(/<message-1>\nFIRST-WORDS[\s\S]*CLAUDES-OWN-SUMMARY/);
  expect(await session.records()).toEqual([]);
});

test('a draft survives, whether it was there before the summary or typed during it', async () => {
  const session = await converse({ holdsSummary: true, subscription: 'max' });
  await session.say('fill it up');
  await session.waitForRequest('fork');
  await session.write('half a thought');
  session.summary.release();
  await session.waitForNotice('Handed off in place at 350k');
  expect(session.draft()).toBe('half a thought');
  expect(session.child()).toContain('Shall I take A or B?');
  const request = await session.say(', finished');
  expect(request.lastUserText).toBe('half a thought, finished');
  expectInPlace(request);

  await session.write('another draft');
  session.shortcut('h');
  await session.waitForNotice('Handed off in place at 12k');
  expect((await session.say('!')).lastUserText).toBe('another draft!');
});

test('a message with an image, sent during the summary, is answered at once and kept once', async () => {
  const session = await converse({ holdsSummary: true });
  await session.say('fill it up');
  await session.waitForRequest('fork');
  session.paste(session.scratch.write('shot.png', Buffer.from(pixel, 'base64')));
  await session.waitFor(() => session.draft()?.includes('[Image #1]'));
  expect((await session.say(' LOOK-AT-THIS')).images).toHaveLength(1);
  session.summary.release();
  await session.waitForNotice('Handed off in place');
  const request = await session.say('go on');
  expectInPlace(request);
  expect(occurrences(request.text, 'LOOK-AT-THIS')).toBe(1);
  expect(request.images).toHaveLength(1);
});

test('a permission dialog is never answered for the user', async () => {
  const session = await converse({
    holdsSummary: true,
    script: (request) => (request.kind === 'turn' && request.ordinal === 3 ? bash('touch approved') : undefined),
  });
  await session.say('fill it up');
  await session.send('run it');
  await session.waitForChild('Do you want to proceed');
  session.summary.release();
  await session.waitForNotice('ready, waiting for a pause');
  expect(session.child()).toContain('Do you want to proceed');
  session.press('escape');
  await session.waitForNotice('Handed off in place');
  expectInPlace(await session.say('go on'));
  expect(existsSync(join(session.scratch.project, 'approved'))).toBe(false);
});

test('/config holds the handoff until it is closed, and no setting changes', async () => {
  const session = await converse({ claudeSettings: {} });
  await session.say('second message');
  await session.send('/config');
  await session.waitForChild('Auto-compact');
  const menu = session.child();
  session.shortcut('h');
  await session.waitForNotice('ready, waiting for a pause');
  expect(session.child().match(/Auto-compact.*/)[0]).toBe(menu.match(/Auto-compact.*/)[0]);
  session.press('escape');
  await session.waitFor(() => session.child() !== menu);
  if (session.draft() === undefined) session.press('escape');
  await session.waitForNotice('Handed off in place');
  expectInPlace(await session.say('go on'));
});

test.each([
  ['shell mode', (session) => session.type('!touch ran'), /^!\stouch ran/m, ['ctrl+u', 'backspace']],
  ['empty shell mode', (session) => session.type('!'), /^!/m, ['backspace']],
  ['Ctrl+R', (session) => session.press('ctrl+r'), /search prompts/i, ['ctrl+c']],
  ['Ctrl+O', (session) => session.press('ctrl+o'), /detailed transcript/i, ['ctrl+o']],
])('under %s no key is pressed, though Claude Code reads as idle and empty', async (_mode, enter, shown, leave) => {
  const session = await converse();
  await session.say('second message');
  enter(session);
  await session.waitForChild(shown);
  session.shortcut('h');
  await session.waitFor(() => /in place|waiting for a pause/.test(session.pane()));
  expect(session.child()).toMatch(shown);
  expect(session.raw()).not.toContain('/clear');
  for (const key of leave) {
    const before = session.child();
    session.press(key);
    await session.waitFor(() => session.child() !== before);
  }
  await session.waitForNotice('Handed off in place');
  await session.waitForPrompt();
  const request = await session.say('go on');
  expectInPlace(request);
  expect(request.ordinal).toBe(3);
  expect(existsSync(join(session.scratch.project, 'ran'))).toBe(false);
});

test('a draft set aside with Ctrl+S comes back', async () => {
  const session = await converse();
  await session.write('set aside');
  session.press('ctrl+s');
  await session.waitForChild(/stashed/i);
  session.shortcut('h');
  await session.waitForNotice('Handed off');
  await session.waitForPrompt();
  if (session.draft() !== 'set aside') session.press('ctrl+s');
  await session.waitFor(() => session.draft() === 'set aside');
  expect(occurrences((await session.say('!')).text, 'SUMMARY-BODY')).toBe(1);
});

test('an answer that the user has scrolled up to read stays on screen', async () => {
  const ending = held();
  const long = Array.from({ length: 120 }, (_, line) => `- row${line + 1}.`).join('\n');
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script(request) {
      if (request.kind === 'turn' && request.ordinal === 2) return { ...bash('true'), text: long };
      if (request.kind === 'turn' && request.ordinal === 3) return ending.promise;
    },
  });
  await session.send('explain');
  await session.waitForRequest('turn', 3);
  await session.waitForChild('row120.');
  session.type('\x1b[5~');
  await session.waitFor(() => session.child().includes('Jump to bottom'));
  const [reading] = session
    .child()
    .match(/row\d+\./g)
    .slice(5);
  ending.release({ text: 'The end.', contextTokens: 350_000 });
  await session.waitForNotice('Handed off in place');
  await session.waitFor(() => !session.isWorking());
  expect(session.child()).toContain(reading);
});

test('a plan in use is still there', async () => {
  let planFile: string;
  const session = await converse({
    args: ['--permission-mode', 'plan'],
    script(request) {
      planFile ??= request.text.match(/\/\S+\/plans\/[\w-]+\.md/)?.[0];
      if (request.kind !== 'turn' || request.ordinal !== 2) return undefined;
      return { tools: [{ name: 'Write', input: { file_path: planFile, content: 'THE-PLAN' } }] };
    },
  });
  await session.say('fill in the plan');
  await session.waitForNotice('Handed off in place');
  const request = await session.say('go on');
  expectInPlace(request);
  expect(request.text).toContain(`<plan-file>\n${planFile}`);
  expect(request.text).toMatch(/Plan contents:\s+THE-PLAN/);
  expect(request.text).not.toContain('<plan>');
  await session.send('/plan');
  await session.waitForChild(/Current plan[\s\S]*THE-PLAN/);
});

test('after Esc, when Claude Code runs no command of ours, the handoff goes in with the next message, and keeps the interrupted step', async () => {
  const tools = [...bash('echo RESULT-$((1))').tools, ...bash('touch started; sleep 100').tools];
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script: (request) =>
      request.kind === 'turn' && request.ordinal === 2 ? { tools, text: 'word '.repeat(14_000) } : undefined,
  });
  await session.send('run both');
  await session.waitFor(() => existsSync(join(session.scratch.project, 'started')));
  session.press('escape');
  await session.waitForChild('Interrupted');
  session.shortcut('h');
  await session.waitFor(() => /ready for the next request|Handed off/.test(session.pane()));
  const request = await session.say('go on');
  expectInPlace(request);
  expect(request.text).toContain('RESULT-1');
});
