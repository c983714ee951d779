import { expect, test } from 'vitest';
import { converse, occurrences } from '../handoff/setup.ts';

test.each([429, 529])(
  'a summary answered with %i blocks nobody, clears nothing, and arrives once the API recovers',
  async (status) => {
    let isDown = true;
    const session = await converse({
      script: (request) => (request.kind === 'fork' && isDown ? { status } : undefined),
    });
    await session.say('fill it up');
    await session.waitForRequest('fork');
    expect((await session.say('meanwhile')).text).toContain('OLD-REPLY');
    expect(await session.records()).toEqual([]);
    isDown = false;
    // Claude Code either retries by itself or gives up, after which the user can ask again.
    await session.waitFor(() => /Handed off|Handoff failed/.test(session.pane()));
    if (session.pane().includes('Handoff failed')) session.shortcut('h');
    await session.waitForNotice('Handed off');
    await session.waitForPrompt();
    await session.send('LAST-WORDS');
    const { text } = await session.waitForRequest('turn', (request) => request.text.includes('LAST-WORDS'));
    expect(occurrences(text, 'SUMMARY-BODY')).toBe(1);
    expect(text).toContain('meanwhile');
  },
);

test.each([
  ['is interrupted', { hang: true }],
  ['fails', { status: 400 }],
])('when the first request of the new conversation %s, the next one carries the handoff, once', async (_how, reply) => {
  const session = await converse({
    script: (request) =>
      request.kind === 'turn' && request.ordinal > 1 && !request.text.includes('LAST-WORDS') ? reply : undefined,
  });
  session.shortcut('h');
  await session.waitForRequest('turn', 2);
  if (reply.hang) session.press('escape');
  await session.waitForChild(reply.hang ? /❯\s\[ctx-claude handoff\]/ : 'API Error');
  await session.waitForPrompt();
  expect((await session.records())[0].state).toBe('undelivered');
  expect(occurrences((await session.say(' LAST-WORDS')).text, 'SUMMARY-BODY')).toBe(1);
  await session.waitForRecord((record) => record.state === 'delivered');
});

test('Esc ends a turn that waits for a hanging mid-turn summary, and the conversation is whole', async () => {
  let hangs = true;
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script(request) {
      if (request.kind === 'fork' && hangs) return { hang: true };
      if (request.kind !== 'turn' || request.ordinal !== 2) return undefined;
      return { tools: [{ name: 'Bash', input: { command: 'true' } }], contextTokens: 380_000 };
    },
  });
  await session.send('long job');
  const fork = await session.waitForRequest('fork');
  await session.waitForNotice('writing the summary');
  session.press('escape');
  await session.waitFor(() => fork.state === 'aborted');
  await session.waitForPrompt();
  hangs = false;
  const { text } = await session.say('LAST-WORDS');
  expect(session.api.of('fork').at(-1).text).toContain('OLD-REPLY');
  expect(occurrences(text, 'SUMMARY-BODY')).toBe(1);
  expect(text).toContain('long job');
});
