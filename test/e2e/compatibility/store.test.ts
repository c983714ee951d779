import { expect, test } from 'vitest';
import { launch, runCtx } from '../../support/index.ts';
import { isNotesRequest } from '../memory-support.ts';
import { useReleasedStore } from './store.ts';

test('all that 0.1.0 stored is listed as 0.1.0 listed it, and the doctor can read every file', async () => {
  const { scratch, listings } = useReleasedStore();
  const { 'config list': settings, ...others } = listings;
  const list = async (command) => {
    const { status, stderr, json } = await runCtx(scratch, ...command.split(' '), '--json');
    expect({ command, status, stderr }).toEqual({ command, status: 0, stderr: '' });
    return json();
  };

  expect((await list('config list')).filter(({ source }) => source !== 'default')).toMatchObject(settings);
  for (const [command, listed] of Object.entries(others)) expect(await list(command), command).toMatchObject(listed);
  const { checks } = (await runCtx(scratch, 'doctor', '--json')).json();
  expect(checks.filter(({ name }) => name === 'settings' || name === 'data')).toMatchObject([
    { status: 'ok' },
    { status: 'ok' },
  ]);
});

test('a new conversation gets the memories, memo, guards, unread text and layout that 0.1.0 left', async () => {
  const { scratch } = useReleasedStore();
  const session = await launch({
    scratch,
    args: ['--allowedTools', 'Bash'],
    script: ({ kind, ordinal }) =>
      kind === 'turn' && ordinal === 1 ? { tools: [{ name: 'Bash', input: { command: 'git push -f' } }] } : undefined,
  });
  const notes = await session.waitForRequest('completion', isNotesRequest);
  expect(notes.text).toContain('refunds always go back to the same card');

  const { text } = await session.say('Carry on');
  for (const given of ['Stored as whole cents. 金額以分計。', 'Install with pnpm', 'Export the sheet']) {
    expect(text).toContain(given);
  }
  expect(text).not.toMatch(/Deploy on Fridays|closes on Mondays/);
  expect(text.match(/Back up orders before migrating/g)).toHaveLength(1);
  const last = session.api.of('turn').at(-1);
  expect(last.text).toContain('Convert the second package');
  expect(last.toolResults).toMatchObject([{ isError: true, text: expect.stringContaining('Never force a push.') }]);
  expect(session.dividerColumn()).toBeUndefined();
});

test('a chain that 0.1.0 began goes on, with the words and files of its first part', async () => {
  const { scratch, listings } = useReleasedStore();
  const { sessionId, chainId } = listings['handoff list'][0];
  const transcript = await launch({ scratch, bare: true, args: ['--session-id', sessionId] });
  await transcript.say('Print the receipt in two languages');
  await transcript.quit();

  const session = await launch({ scratch, args: ['--resume', sessionId], settings: { 'notes.auto': false } });
  await session.say('And in a third');
  await session.send('/handoff now');
  const record = await session.waitFor(async () => {
    const newest = (await session.ctx('handoff', 'show', '--json')).json();
    return newest.text.includes('And in a third') && newest;
  });
  expect(record.chainId).toBe(chainId);
  for (const carried of ['We always go through pnpm.', 'cart.mjs', 'node --test'])
    expect(record.text).toContain(carried);
});
