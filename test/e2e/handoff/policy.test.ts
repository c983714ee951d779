import { expect, test } from 'vitest';
import { canManageSettings, launch, runCtx, useScratch } from '../../support/index.ts';
import { bash, converse, occurrences, summaryText } from './setup.ts';

const skill = { '.claude/skills/brew/SKILL.md': '---\ndescription: Brews tea\n---\nSteep for three minutes.' };
const sessionOf = ({ headers }) => headers['x-claude-code-session-id'];

async function bridgeFinding(doctoring) {
  return (await doctoring).json().checks.find(({ name }) => name === 'bridge');
}

test("on a Team plan a clear delivers, notes come on time, the user's own clear is noticed, and doctor says what is off", async () => {
  const scratch = useScratch();
  await runCtx(scratch, 'memory', 'add', 'Never use wooden crates');
  const session = await converse({ scratch, subscription: 'team', firstMessage: '' });
  await session.waitForNotice("organisation's policy");
  expect(occurrences((await session.say('FIRST-WORDS')).text, 'wooden crates')).toBe(1);
  await session.say('fill it up');
  const opening = await session.opened();
  expect(sessionOf(opening)).not.toBe(sessionOf(session.api.of('turn')[0]));
  expect(['SUMMARY-BODY', 'wooden crates'].map((part) => occurrences(opening.text, part))).toEqual([1, 1]);
  await session.waitForRecord(({ state }) => state === 'delivered');

  await session.send('/clear');
  await session.waitFor(() => !session.child().includes('Scripted reply'));
  await session.waitForPrompt();
  const { text } = await session.say('something new');
  expect(['SUMMARY-BODY', 'wooden crates'].map((part) => occurrences(text, part))).toEqual([0, 1]);
  expect(session.api.requests.filter((request) => request.text.includes('hook was skipped'))).toEqual([]);

  // Without the sign-in, only the last conversation can tell.
  expect(await bridgeFinding(runCtx(scratch, 'doctor', '--json'))).toMatchObject({
    status: 'warning',
    fixes: [expect.stringContaining('handoffs in place')],
  });
});

test.runIf(canManageSettings())(
  'under managed settings, what a clear cannot match is left to Claude Code',
  async () => {
    const scratch = useScratch(skill);
    await runCtx(scratch, 'memory', 'add', 'Never use wooden crates');
    const steps = [
      { text: 'Brewing.', contextTokens: 350_000 },
      { ...bash('echo full'), contextTokens: 380_000 },
    ];
    const session = await converse({
      scratch,
      managedSettings: { cleanupPeriodDays: 20 },
      script(request) {
        if (request.kind === 'fork')
          return request.newText.includes('[ctx-claude') ? summaryText : '<summary>NATIVE</summary>';
        return request.kind === 'turn' && request.ordinal > 1 ? steps.shift() : undefined;
      },
    });
    await session.say('/brew green');
    await session.waitForNotice('skill');
    await session.say('go on');
    const { text } = await session.say('and on');
    expect(['NATIVE', 'Steep for three', 'wooden crates'].map((part) => occurrences(text, part))).toEqual([1, 1, 1]);
    expect(session.api.of('fork')).toHaveLength(1);
    expect(new Set(session.api.of('turn').map(sessionOf)).size).toBe(1);
    expect(session.api.requests.filter((request) => request.text.includes('hook was skipped'))).toEqual([]);
  },
);

test.runIf(canManageSettings())('disableSideloadFlags gives plain Claude Code, and says why', async () => {
  const session = await launch({ managedSettings: { disableSideloadFlags: true } });
  await session.say('hello');
  expect(await bridgeFinding(session.ctx('doctor', '--json'))).toMatchObject({
    status: 'failed',
    fixes: [expect.stringMatching(/disableSideloadFlags.*managed-settings\.json/)],
  });
  expect(await session.quit()).toMatchObject({ exitCode: 0 });
  expect(session.history().replace(/\s/g, '')).toContain('policyforbids--plugin-dir');
});
