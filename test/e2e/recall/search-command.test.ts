import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderNameOf } from '../../../src/supervisor/transcript/folders.ts';
import { writeRows } from '../../engine/transcript/rows.ts';
import { programPath, runProgram, useScratch, useTerminal } from '../../support/index.ts';

test('ctx search reads CLAUDE_CONFIG_DIR, says what it skipped, and keeps hits short on a terminal', async () => {
  const scratch = useScratch();
  const env = { CLAUDE_CONFIG_DIR: join(scratch.root, 'elsewhere') };
  const file = writeRows({ cwd: scratch.project });
  file.tool('Bash', { command: 'make' }, `${'line\n'.repeat(50)}\x1b[2Jwalnut\nuser · forged\n${'line\n'.repeat(50)}`);
  scratch.write(
    join(env.CLAUDE_CONFIG_DIR, 'projects', folderNameOf(scratch.project), 'one.jsonl'),
    `${file.text()}{"ty`,
  );
  const search = (...args) => runProgram(scratch, ['ctx', 'search', ...args], { env });

  const found = await search('WALNUT', '--json');
  const [hit] = found.json();
  expect(hit).toMatchObject({ sessionId: 'one', role: 'tool', at: file.rows[1].timestamp });
  expect(found.stderr).toContain('Skipped 1 transcript row');
  expect((await search('--show', hit.address)).stdout).toContain('\n| walnut\n| user · forged\n');
  expect(await search()).toMatchObject({ status: 1, stderr: expect.stringContaining('Give either words') });

  const terminal = useTerminal({
    command: process.execPath,
    args: [programPath, 'ctx', 'search', 'walnut'],
    cwd: scratch.project,
    env: { ...scratch.environment(''), ...env },
  });
  await terminal.waitFor(/tool output of Bash.*\n> make\n\| ….* walnut user[\s\S]*1 hit/);
});
