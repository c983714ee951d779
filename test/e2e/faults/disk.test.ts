import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { converse } from '../handoff/setup.ts';

test('when nothing can be stored, nothing is cleared, and the conversation goes on', async () => {
  const scratch = useScratch();
  // A file where the folder should be stops root too, which permissions would not.
  const blocked = scratch.write(join(scratch.root, 'blocked'), '');
  const session = await converse({ scratch, rows: 60, env: { CTX_CLAUDE_HOME: join(blocked, 'ctx') } });
  await session.say('fill it up');
  await session.waitForNotice('Handoff failed, nothing cleared');
  expect((await session.say('still here')).text).toContain('OLD-REPLY');
});

test.each([
  ['truncated', (text) => text.slice(0, text.length / 2)],
  ['corrupt', () => '\x00\x01 not what we wrote'],
  ['from a newer version', (text) => text.replace(/("?version"?: ?)1/, '$199')],
])('with every stored file %s, the program runs and hands off, and keeps those files', async (_how, damage) => {
  const scratch = useScratch();
  const first = await converse({ scratch });
  await first.ctx('config', 'set', 'minTokens', '10k');
  await first.ctx('memory', 'add', 'Use tabs');
  await first.ctx('guard', 'add', '--tool', 'Bash', '--mode', 'deny', '--message', 'No.', '--command', 'touch');
  first.shortcut('h');
  await first.opened();
  await first.waitForRecord((record) => record.state === 'delivered');
  await first.quit();

  const stored = readdirSync(scratch.ctxHome, { recursive: true })
    .filter((name) => !/bridge|debug\.log|ui-state|undistilled/.test(name))
    .map((name) => join(scratch.ctxHome, name))
    .filter((path) => statSync(path).isFile() && /version"?: ?1/.test(readFileSync(path, 'utf8')));
  expect(stored.length).toBeGreaterThanOrEqual(7);
  const damaged = stored.map((path) => [path, damage(readFileSync(path, 'utf8'))]);
  for (const [path, content] of damaged) writeFileSync(path, content);

  const second = await converse({ scratch, args: ['--continue'], firstMessage: 'second launch' });
  second.shortcut('h');
  expect((await second.opened()).text).toContain('second launch\n</message-');
  const doctor = await second.ctx('doctor');
  await second.quit();
  for (const [path, content] of damaged) {
    expect([path, readFileSync(path, 'utf8')]).toEqual([path, content]);
    expect(doctor.stdout.replace(/\s/g, '')).toContain(path);
  }
});
