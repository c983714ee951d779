import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { claudePath, useScratch } from '../../support/index.ts';
import { bash, launchBridge, opensWith } from './bridge.ts';

const skill = { '.claude/skills/brew/SKILL.md': '---\ndescription: Brews tea\n---\nSteep for three minutes.' };
const surveyOf = (claude) => claude.reports('surveyed').at(-1);

test('a skill counts as in use until a clear, and again once its conversation is resumed', async () => {
  const claude = await launchBridge({ scratch: useScratch(skill) });
  const { sessionId } = await claude.report('surveyed', {
    hooks: 'heard',
    commands: { clear: true, compact: true, resume: true },
    keepsHistory: true,
    inUse: [],
  });
  await claude.turn('/brew green');
  expect(surveyOf(claude).inUse).toEqual(['skill']);
  await claude.bridge.runCommand('clear', '');
  await claude.report('surveyed', { inUse: [] });
  claude.forget();
  await claude.bridge.runCommand('resume', sessionId);
  await claude.report('surveyed', { inUse: ['skill'] });
});

test("Claude Code's switches and the user's compaction hooks show in the survey", async () => {
  const hooks = { SessionStart: [{ matcher: 'compact', hooks: [{ type: 'command', command: 'true' }] }] };
  const env = { DISABLE_COMPACT: '1', CLAUDE_CODE_SKIP_PROMPT_HISTORY: '1' };
  const switched = await launchBridge({ claudeSettings: { hooks }, env });
  await switched.report('surveyed', {
    commands: { clear: true, compact: false, resume: true },
    keepsHistory: false,
    inUse: ['compaction-hook'],
  });
  await switched.report('measured', { isAutoCompactOn: false });

  const scratch = useScratch({
    'market/.claude-plugin/marketplace.json': JSON.stringify({
      name: 'market',
      owner: { name: 'Scratch' },
      plugins: [{ name: 'saver', source: './saver' }],
    }),
    'market/saver/.claude-plugin/plugin.json': JSON.stringify({ name: 'saver' }),
    'market/saver/hooks/hooks.json': JSON.stringify({ hooks }),
  });
  for (const args of [
    ['marketplace', 'add', './market'],
    ['install', 'saver@market'],
  ]) {
    execFileSync(claudePath, ['plugin', ...args], {
      env: scratch.environment('http://127.0.0.1:9'),
      cwd: scratch.project,
    });
  }
  const commandless = await launchBridge({ scratch, args: ['--disable-slash-commands'] });
  await commandless.report('surveyed', {
    commands: { clear: false, compact: false, resume: false },
    inUse: ['compaction-hook'],
  });
});

test("compactNext compacts between two requests or at the next prompt, and commands see only the user's own setting", async () => {
  const show = bash('echo "point=$CLAUDE_AUTOCOMPACT_PCT_OVERRIDE kept=$CTX_CLAUDE_USERS_PCT"');
  const claude = await launchBridge({
    env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '90' },
    claudeSettings: { permissions: { allow: ['Bash'] } },
  });
  await claude.turn('old words');
  const replies = [show, show];
  claude.api.script = async ({ kind }) => {
    if (kind === 'turn' && replies.length === 2) await claude.bridge.compactNext(true);
    return kind === 'turn' ? replies.shift() : undefined;
  };
  claude.answers.compacting = { compaction: { kind: 'replace', text: 'our handoff', keepRows: 2 } };
  await claude.turn('work');
  const order = claude.reports().filter(({ type }) => type === 'batch-ended' || type === 'compacting');
  expect(order).toMatchObject([{ type: 'batch-ended' }, { trigger: 'ours' }, { type: 'batch-ended' }]);
  expect(claude.reports('tool-result').map(({ text }) => text)).toEqual(['point=90 kept=', 'point=90 kept=']);
  expect(claude.api.of('turn').at(-1).text).not.toContain('old words');

  claude.answers.prompt = { compactsNext: true };
  claude.answers.compacting = { compaction: { kind: 'replace', text: 'second handoff', keepRows: 1 } };
  expect((await claude.turn('go on')).text).toMatch(/second handoff[\s\S]*go on/);

  claude.answers.compacting = {};
  claude.api.script = opensWith({ unanswered: show });
  expect((await claude.turn('unanswered')).text).toContain('second handoff');
  expect(claude.reports('compacting')).toHaveLength(1);
  await claude.report('tool-result', { text: 'point=90 kept=' });
});
