import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dayMs } from '../../../src/engine/text/moments.ts';
import { badSummaries, launch, runCtx, useScratch } from '../../support/index.ts';
import { converse, isSummaryRequest, occurrences, repliesIn, summaryText } from './setup.ts';

const summaries = (session) => session.api.requests.filter(isSummaryRequest);
const claudesOwn = (request) => (request.kind === 'fork' && !isSummaryRequest(request) ? 'CLAUDES-OWN' : undefined);

test('a reply that is no whole summary is asked for once more, and then nothing is cleared', async () => {
  let replies = [];
  const session = await converse({
    script: (request) => {
      if (request.kind !== 'fork') return undefined;
      return replies[request.text.includes('A first attempt was thrown away') ? 1 : 0](request);
    },
  });
  replies = [badSummaries.callsTools, badSummaries.stopsShort];
  await session.say('fill it up');
  await session.waitForNotice('no whole summary in two tries');
  expect((await session.say('still here')).text).toContain('OLD-REPLY');
  expect(existsSync(join(session.scratch.project, 'made-by-the-fork'))).toBe(false);
  expect(await session.records()).toEqual([]);

  replies = [badSummaries.declines, () => `PREAMBLE\n\n${summaryText}`];
  await session.send('/handoff now THE-REFUND-BUG');
  const { text } = await session.opened();
  expect(summaries(session).at(-1).lastUserText).toContain('THE-REFUND-BUG');
  expect(text).toContain('SUMMARY-BODY');
  expect(text).not.toMatch(/PREAMBLE|END OF HANDOFF/);

  // Claude Code keeps every entered line in its history, so Up, Up and Enter run our /clear again.
  session.press('up');
  await session.waitFor(() => session.draft()?.startsWith('[ctx-claude'));
  session.press('up');
  await session.waitFor(() => session.draft()?.startsWith('/clear'));
  session.press('enter');
  await session.waitFor(() => !session.child().includes('Scripted reply') && !session.pane().includes('main · 2'));
  await session.send('/handoff undo');
  await session.waitForChild('Scripted reply');
  expect((await session.say('back again')).text).toContain('SUMMARY-BODY');
});

test('when Enter is bound to a newline, the box is emptied and the handoff goes in place', async () => {
  const scratch = useScratch();
  const bindings = [{ context: 'Chat', bindings: { enter: 'chat:newline', 'ctrl+y': 'chat:submit' } }];
  scratch.write(join(scratch.home, '.claude/keybindings.json'), JSON.stringify({ bindings }));
  const session = await converse({ scratch, firstMessage: '' });
  const submit = async (text) => {
    await session.write(text);
    session.type('\x19');
  };
  await submit('FIRST-WORDS');
  await session.waitForChild('OLD-REPLY');
  await submit('fill it up');
  await session.waitForNotice('Handed off in place');
  expect(session.draft()).not.toContain('/clear');
  await submit('go on');
  const { lastUserText, text } = await session.waitForRequest('turn', 3);
  expect(lastUserText).toBe('go on');
  expect(text).toContain('SUMMARY-BODY');
});

test("a turn that ends at 185k of 200k goes through Claude Code's compaction, with our record", async () => {
  const session = await converse({
    env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: '1' },
    script: (request) =>
      claudesOwn(request) ?? (request.lastUserText === 'a large one' ? { contextTokens: 185_000 } : undefined),
  });
  await session.say('a large one');
  await session.waitForChild('Compacted');
  const { text } = await session.say('go on');
  expect(text).toContain('CLAUDES-OWN');
  expect(text).toContain('<message-1>\nFIRST-WORDS');
  expect(summaries(session)).toEqual([]);
});

test('a full conversation that is continued is summarised whole, by Claude Code', async () => {
  const scratch = useScratch();
  const bare = await converse({
    scratch,
    bare: true,
    script: ({ lastUserText }) => (lastUserText === 'a large one' ? { contextTokens: 380_000 } : undefined),
  });
  await bare.say('a large one');
  await bare.quit();

  const session = await converse({ scratch, args: ['--continue'], firstMessage: '', script: claudesOwn });
  const { text } = await session.say('go on');
  expect(session.api.of('fork')[0].text).toContain('OLD-REPLY');
  expect(text).toContain('CLAUDES-OWN');
  expect(text).toContain('<message-1>\nFIRST-WORDS');
  expect(summaries(session)).toEqual([]);
});

test('with DISABLE_COMPACT a clear delivers, even after the start folder is removed', async () => {
  const scratch = useScratch();
  const worktree = join(scratch.root, 'worktree');
  scratch.git('worktree', 'add', '-q', worktree);
  const session = await converse({ scratch, cwd: worktree, env: { DISABLE_COMPACT: '1' } });
  await session.waitForNotice('compaction is off');
  rmSync(worktree, { recursive: true });
  session.shortcut('h');
  expect((await session.opened()).text).toContain('SUMMARY-BODY');
  expect((await runCtx(scratch, 'report')).stdout).toMatch(/handoff/i);
});

test('with no slash commands and no history, the handoff goes in before the next request, and nothing is stored', async () => {
  const session = await converse({ args: ['--disable-slash-commands'], env: { CLAUDE_CODE_SKIP_PROMPT_HISTORY: '1' } });
  await session.say('fill it up');
  await session.waitForNotice('ready for the next request');
  const request = await session.say('go on');
  expect(occurrences(request.text, 'SUMMARY-BODY')).toBe(1);
  expect(repliesIn(request)).not.toContain('OLD-REPLY');
  expect(request.lastUserText).toBe('go on');
  const stored = readdirSync(session.scratch.ctxHome, { recursive: true });
  expect(stored.filter((path) => /^workspaces.*(handoffs|chains)/.test(path))).toEqual([]);
});

test('with no history, a prompt that comes with the launch is not stored either', async () => {
  const env = { CLAUDE_CODE_SKIP_PROMPT_HISTORY: '1' };
  const session = await launch({ args: ['PRIVATE words, given at launch'], env, waitsForPrompt: false });
  await session.waitForChild('Scripted reply 1.');
  await session.waitForPrompt();
  await session.quit();
  const stored = readdirSync(session.scratch.ctxHome, { recursive: true });
  expect(stored.filter((path) => /^workspaces.*(chains|undistilled)/.test(path))).toEqual([]);
});

test('after a handoff in place and a quit, the next launch warns of nothing, and prunes a record of 400 days', async () => {
  const scratch = useScratch();
  const first = await converse({ scratch, settings: { 'handoff.route': 'in-place' } });
  first.shortcut('h');
  const { id } = await first.waitForRecord((record) => record.state === 'delivered');
  await first.quit();
  const name = readdirSync(scratch.ctxHome, { recursive: true }).find((path) => path.endsWith(`${id}.json`));
  const path = join(scratch.ctxHome, name);
  const stored = readFileSync(path, 'utf8').replace(/"createdMs": ?\d+/, `"createdMs": ${Date.now() - 400 * dayMs}`);
  const oldId = '20200101-000000-abcd';
  const oldPath = scratch.write(path.replace(id, oldId), stored.replaceAll(id, oldId));

  const session = await converse({ scratch });
  await session.waitFor(() => !existsSync(oldPath));
  expect(await session.records()).toMatchObject([{ id }]);
  expect(session.pane()).not.toContain('/handoff resend');
});

test('as Team a clear delivers, and a draft or a long turn leaves the conversation to Claude Code', async () => {
  const session = await converse({
    subscription: 'team',
    args: ['--allowedTools=Bash'],
    script: (request) =>
      claudesOwn(request) ??
      (request.lastUserText === 'long job' && request.toolResults.length === 0 && !request.text.includes('CLAUDES-OWN')
        ? { tools: [{ name: 'Bash', input: { command: 'true' } }], contextTokens: 380_000 }
        : undefined),
  });
  await session.waitForNotice('policy leaves only /clear');
  await session.say('fill it up');
  const opening = await session.opened();
  expect(occurrences(opening.text, 'SUMMARY-BODY')).toBe(1);
  expect(repliesIn(opening)).toBe('');

  await session.write('a draft');
  session.shortcut('h');
  await session.waitForNotice('the prompt box is in use');
  expect((await session.say('!')).lastUserText).toBe('a draft!');
  await session.say('long job');
  expect(session.api.of('turn').at(-1).text).toContain('CLAUDES-OWN');
  expect(summaries(session)).toHaveLength(1);
});
