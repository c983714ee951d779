import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, runCtx, useScratch } from '../support/index.ts';
import { isNotesRequest } from './memory-support.ts';

const quiet = { 'notes.auto': false };

/** Moves every conversation three hours into the past, where its cache is cold. */
function age(scratch) {
  const projects = join(scratch.home, '.claude/projects');
  const earlier = (_all, at) => `"timestamp":"${new Date(Date.parse(at) - 3 * 3_600_000).toISOString()}"`;
  for (const name of readdirSync(projects, { recursive: true }).filter((each) => each.endsWith('.jsonl'))) {
    const path = join(projects, name);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"timestamp":"([^"]+)"/g, earlier));
  }
}

test('the pane continues the last piece of work whole, and once that is large and cold, from its handoff', async () => {
  const scratch = useScratch();
  const progress = { task: 'Port the parser', state: 'in_progress', next: 'Ask about tabs' };
  const script = (request) => (isNotesRequest(request) ? { json: { actions: [], progress } } : 'OLD-REPLY');
  const first = await launch({ scratch, script });
  await first.say('Port the parser, and never touch the lexer');
  await first.quit();

  const second = await launch({
    scratch,
    script: (request) => (request.kind === 'turn' ? { text: 'Noted.', contextTokens: 212_000 } : script(request)),
  });
  await second.waitForPane(/Where you left off .*\n Port the parser[\s\S]*next: Ask about tabs\n.* r continue/);
  await second.write('a draft');
  second.shortcut('r');
  await second.waitForChild('OLD-REPLY');
  await second.waitFor(() => !second.pane().includes('Where you left off'));
  expect(second.draft()).toBe('a draft');
  const whole = await second.say(' about tabs');
  expect(whole.text).toContain('OLD-REPLY');
  await second.quit();

  age(scratch);
  const third = await launch({ scratch, settings: quiet });
  await third.waitForPane(/3h ago[\s\S]* r its handoff +~[\d.k]+ tokens\n.* c all of it +rewrites 212k/);
  await third.write('another draft');
  third.shortcut('r');
  const { text, body } = await third.waitForRequest('turn');
  expect(text).toMatch(/\[ctx-claude handoff\][\s\S]*never touch the lexer[\s\S]*a draft about tabs/);
  expect(body.messages.filter(({ role }) => role === 'assistant')).toEqual([]);
  await third.waitForPane('main · 2');
  await third.waitForChild('reply 1.');
  expect(third.draft()).toBe('another draft');
  expect(third.api.of('fork')).toEqual([]);
}, 120_000);

test('ctx resume opens a piece of work in its folder: from its handoff, not twice at once, and whole when the folder is gone', async () => {
  const scratch = useScratch();
  expect(await runCtx(scratch, 'resume')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no conversations'),
  });
  const side = join(scratch.project, 'side');
  const env = scratch.environment('');
  execFileSync('git', ['worktree', 'add', '-b', 'fix/refunds', side], { cwd: scratch.project, env, stdio: 'ignore' });
  const script = () => ({ text: 'The ledger was rounding twice.', contextTokens: 212_000 });
  const first = await launch({ scratch, cwd: side, settings: quiet, script });
  await first.say('Mend the refunds');
  await first.quit();
  age(scratch);

  const listed = (await runCtx(scratch, 'resume', '--json', 'rounding')).json();
  expect(listed).toMatchObject([{ goal: 'Mend the refunds', branch: 'fix/refunds', directory: side, isOpen: false }]);
  expect((await runCtx(scratch, 'resume')).stdout).toMatch(/\n3h ago +fix\/refunds +212k .* Mend the refunds\n$/);
  expect(await runCtx(scratch, 'resume', 'zebra')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('zebra'),
  });

  const pick = async (note, keys) => {
    const session = await launch({ scratch, settings: quiet, args: ['ctx', 'resume'], waitsForPrompt: false });
    await session.waitFor(/❯ (\(.*\) )?Mend the refunds.* fix\/refunds/);
    session.press('enter');
    await session.waitFor(note);
    for (const key of keys) session.press(key);
    return session;
  };
  const second = await pick(/its handoff.* ~[\d.k]+ tokens\n.*whole conversation +rewrites 212k/, ['enter']);
  expect((await second.waitForRequest('turn')).text).toMatch(/<last-reply>\nThe ledger was rounding twice/);
  await second.waitForPane('fix/refunds · 2');
  await second.waitForChild('reply 1.');
  await second.waitForPrompt();

  const third = await pick('It is open in another terminal', ['ctrl+c']);
  expect(await third.exited()).toMatchObject({ exitCode: 0 });
  await second.quit();

  rmSync(side, { recursive: true });
  const fourth = await pick('is gone. It would open in', ['enter']);
  await fourth.waitForChild('reply 1.');
  await fourth.waitForPane('main · 2');
  expect((await fourth.say('Go on')).text).toContain('The ledger was rounding twice');
}, 180_000);
