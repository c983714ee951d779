import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { bash, launchBridge } from './bridge.ts';

const skill = { '.claude/skills/brew/SKILL.md': '---\ndescription: Brews tea\n---\nSteep for three minutes.' };
const replace = (keepRows) => ({
  compaction: { kind: 'replace', text: '[ctx-claude handoff] Tea\nOUR-HANDOFF', keepRows, standIn: 'OUR-PLAN' },
  receipts: ['placed'],
});
const occurrences = (text, part) => text.split(part).length - 1;

/** A turn whose first response is followed by a compaction. Resolves to the request after that. */
async function compactInTurn(claude, prompt, restoreReply?) {
  const replies = [bash('echo newest')];
  claude.api.script = async ({ kind }) => {
    if (kind === 'restore') return restoreReply;
    if (kind === 'turn' && replies.length > 0) await claude.bridge.compactNext(true);
    return kind === 'turn' ? replies.shift() : undefined;
  };
  await claude.turn(prompt);
  return claude.api.of('turn').at(-1);
}

test('the small request leaves out a huge first message, and when it fails we supply what we can', async () => {
  const claude = await launchBridge({
    scratch: useScratch(skill),
    args: ['--permission-mode', 'plan'],
    claudeSettings: { language: 'Spanish' },
    answers: { compacting: replace(2) },
  });
  await claude.turn(`HUGE-PASTE\n${'word '.repeat(6000)}`);
  const restored = await compactInTurn(claude, '/brew green');
  expect(claude.api.of('restore').map(({ text }) => text.includes('HUGE-PASTE'))).toEqual([false]);
  await claude.report('compaction-spent', { outcome: 'answered', usage: expect.any(Object) });

  const supplied = await compactInTurn(claude, 'once more', { status: 400 });
  await claude.report('compaction-spent', { outcome: 'api-error' });
  await claude.report('applied', { receipt: 'placed' });
  expect([restored, supplied].map(({ text }) => text.includes('OUR-PLAN'))).toEqual([false, true]);
  for (const { text } of [restored, supplied]) {
    const wanted = ['OUR-HANDOFF', 'Steep for three', 'Plan mode is active', '# Environment', '# Language', '- brew:'];
    expect(
      wanted.filter((part) => !text.includes(part)),
      text === restored.text ? 'restored' : 'supplied',
    ).toEqual([]);
  }
});

test("a PreCompact hook of the user's that blocks leaves the conversation as it was", async () => {
  const hooks = { PreCompact: [{ hooks: [{ type: 'command', command: 'echo Not now. >&2; exit 2' }] }] };
  const claude = await launchBridge({ claudeSettings: { hooks }, answers: { compacting: replace(2) } });
  await claude.turn('old words');
  const { text } = await compactInTurn(claude, 'work');
  await claude.report('compaction-blocked', { reason: expect.stringContaining('Not now.') });
  expect([...claude.reports('applied'), ...claude.reports('compaction-spent')]).toEqual([]);
  expect(text).toContain('old words');
  expect(text).not.toContain('OUR-HANDOFF');
});

test.each(['1', '0'])('the kept exchange shows once (full screen: %s)', async (fullScreen) => {
  const claude = await launchBridge({
    env: { CLAUDE_CODE_NO_FLICKER: fullScreen },
    answers: { compacting: replace(2) },
  });
  await claude.turn('old words');
  await claude.turn('last words');
  await claude.bridge.runCommand('compact', '');
  await claude.turn('next words');
  const counts = ['last words', 'reply 2.', 'OUR-HANDOFF'].map((part) => occurrences(claude.history(), part));
  expect(counts, claude.history()).toEqual([1, 1, 0]);
  expect(claude.history()).not.toContain('❯ [ctx-claude');
});
