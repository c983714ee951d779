import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { canManageSettings, held, launch } from '../support/index.ts';

test('Claude Code runs tools, subagents and compaction against the scripted API, which tells them apart', async () => {
  const session = await launch({
    bare: true,
    claudeSettings: { permissions: { allow: ['Bash'] } },
    script: ({ kind, lastUserText, toolResults }) => {
      if (kind !== 'turn' || toolResults.length > 0) return undefined;
      if (lastUserText === 'make a file')
        return { tools: [{ name: 'Bash', input: { command: 'touch made; echo ok' } }] };
      if (lastUserText !== 'delegate') return undefined;
      session.api.script = () => undefined;
      return { tools: [{ name: 'Agent', input: { description: 'Look', prompt: 'look around' } }] };
    },
  });

  const first = await session.say('please fix the login form for me');
  expect(first.lastUserText).toBe('please fix the login form for me');
  expect(session.screen()).toContain('Scripted reply 1.');
  await session.waitForRequest('title');

  await session.say('make a file');
  expect(session.api.of('turn').at(-1)?.toolResults).toMatchObject([{ text: 'ok', isError: false }]);
  expect(existsSync(join(session.scratch.project, 'made'))).toBe(true);

  await session.say('delegate');
  expect((await session.waitForRequest('subagent')).lastUserText).toBe('look around');
  await session.send('/compact');
  expect((await session.waitForRequest('fork')).text).toContain('please fix the login form');
  expect(session.api.of('completion')).toEqual([]);
});

test('a reply can be held, hang or fail, and the conversation resumes in the same scratch', async () => {
  const late = held<string>();
  const replies = [late.promise, { hang: true }, { status: 400, text: 'Refused by the script' }];
  const session = await launch({
    bare: true,
    script: ({ kind, ordinal }) => (kind === 'turn' ? replies[Math.min(ordinal, 3) - 1] : undefined),
  });

  await session.send('first line\nsecond line');
  await session.waitFor(session.isWorking);
  late.release('Worth the wait.');
  await session.waitFor('Worth the wait.');
  await session.waitForPrompt();

  await session.send('never answered');
  const hanging = await session.waitForRequest('turn', 2);
  session.press('escape');
  await session.waitFor(() => hanging.state === 'aborted');
  await session.waitFor(() => session.draft() === 'never answered');
  await session.say(' at first');
  await session.waitFor('Refused by the script');
  expect(await session.quit()).toMatchObject({ exitCode: 0 });

  const resumed = await launch({ bare: true, scratch: session.scratch, args: ['--continue'] });
  expect((await resumed.say('still there?')).text).toContain('Worth the wait.');
});

test('as a subscription it gives the one-hour cache and plan limits, and at the limit Claude Code waits', async () => {
  const plan = { five_hour: { used: 0.235, resetsAtMs: Date.now() + 3_600_000 } };
  const session = await launch({ bare: true, subscription: 'max', plan });
  const { headers, body } = await session.say('hello');
  expect(headers.authorization).toMatch(/^Bearer /);
  expect(JSON.stringify(body.system)).toContain('"ttl":"1h"');

  plan.five_hour.used = 1;
  expect(await session.say('and again')).toMatchObject({ isOverPlan: true });
  await session.waitFor(/limit[\s\S]*continu/i);
});

test.runIf(canManageSettings())('managed settings reach Claude Code, and no other process', async () => {
  const before = existsSync('/etc/claude-code');
  const session = await launch({ bare: true, managedSettings: { language: 'Klingon' } });
  const { system, text } = await session.say('hello');
  expect(system + text).toContain('Klingon');
  expect(existsSync('/etc/claude-code')).toBe(before);
});

test('thinking and parallel calls pass its rules, and a measured conversation reads what it wrote', async () => {
  const echo = (word) => ({ name: 'Bash', input: { command: `echo ${word}` } });
  const session = await launch({
    bare: true,
    isMeasured: true,
    expectedRefusal: /prompt is too long|signature/,
    script: ({ kind, ordinal }) =>
      kind === 'turn'
        ? { thinking: `Thought ${ordinal}.`, tools: ordinal === 1 ? [echo('a'), echo('b')] : undefined }
        : undefined,
  });
  const first = await session.say('hello');
  expect(first.usage).toMatchObject({ cacheReadTokens: 0 });
  expect(first.usage.cacheWriteTokens).toBeGreaterThan(5000);
  expect(
    session.api
      .of('turn')[1]
      .toolResults.map(({ text }) => text)
      .sort(),
  ).toEqual(['a', 'b']);

  const later = await session.say('word '.repeat(4000));
  expect(JSON.stringify(later.body.messages)).toMatch(/Thought 1.*Thought 2/);
  expect(later.usage.cacheReadTokens).toBeGreaterThan(first.usage.cacheWriteTokens);
  expect(later.usage.cacheWriteTokens).toBeGreaterThanOrEqual(5000);
  session.api.expireCache();
  expect((await session.say('much later')).usage.cacheReadTokens).toBe(0);

  await session.send('/compact');
  await session.waitFor('Compacted');
  // Claude Code keeps the last reply with its thinking, is refused, and sends the request again without it.
  expect((await session.say('after the compaction')).refusal).toContain('signature');
  expect((await session.waitForRequest('turn', 6)).refusal).toBeUndefined();
  await session.waitForPrompt();
  session.api.windowTokens = 1000;
  await session.send('one too many');
  await session.waitForRequest('turn', ({ refusal }) => refusal?.includes('too long'));
});
