import { spawnSync } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { expect, test } from 'vitest';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { newScript, scriptPath } from '../../../src/engine/promotion/hook-script.ts';
import { labelledCommands, labelledGuards } from '../../engine/guards/labelled/index.ts';
import { useProject } from './project.ts';

const shellCall = (command) => JSON.stringify({ tool_name: 'Bash', tool_input: { command } });

async function promoted(...definitions) {
  const project = useProject();
  for (const definition of definitions) {
    await project.guard(definition);
    await project.approve();
  }
  const folder = project.scratch.project;
  const run = (input) =>
    spawnSync(process.execPath, [join(folder, scriptPath)], {
      input,
      encoding: 'utf8',
      env: { CLAUDE_PROJECT_DIR: folder },
    });
  return { folder, run, script: project.read(scriptPath) };
}

test('the written script judges every labelled command as our own matcher does', async () => {
  const { script } = await promoted(...labelledGuards);
  // A process for each of hundreds of commands would take minutes, so the script's text gets a stand-in for one.
  const main = compileFunction(script, ['process']);
  const ours = compileGuards(labelledGuards);
  let correct = 0;
  for (const { guardId, command, isHit } of labelledCommands) {
    let output = '';
    const stdin = new EventEmitter();
    main({ stdin, env: {}, stdout: { write: (text) => (output += text) } });
    stdin.emit('data', Buffer.from(shellCall(command)));
    stdin.emit('end');
    const isBlocked = output.includes(`guard ${guardId} (${labelledGuards[guardId - 1].name}) blocks`);
    const { hits } = decide(ours, { tool: 'Bash', input: { command } });
    expect(isBlocked, command).toBe(hits.some(({ guard }) => guard.id === guardId));
    if (isBlocked === isHit) correct++;
  }
  expect(labelledCommands.length).toBeGreaterThanOrEqual(200);
  expect(correct / labelledCommands.length).toBeGreaterThanOrEqual(0.98);
}, 180_000);

test('with only Node it denies, reminds without approving, and is silent otherwise', async () => {
  const message = 'Keep `ticks`, "quotes" and $& signs;\n*/ and lines.';
  const { run, folder } = await promoted(undefined, { tool: 'Edit', mode: 'remind', match: '^src/legacy/', message });
  const answer = (input) => JSON.parse(run(input).stdout).hookSpecificOutput;

  expect(answer(shellCall('cd a && git push origin -f'))).toMatchObject({
    permissionDecision: 'deny',
    permissionDecisionReason: expect.stringContaining('Use --force-with-lease.'),
  });
  expect(answer(JSON.stringify({ tool_name: 'Edit', tool_input: { file_path: `${folder}/src/legacy/a.js` } }))).toEqual(
    {
      hookEventName: 'PreToolUse',
      additionalContext: expect.stringContaining(message),
    },
  );
  expect(run(shellCall('git push --force-with-lease'))).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('input that it cannot read is reported and blocks nothing', async () => {
  const { run } = await promoted(undefined);
  for (const input of ['', 'null', '{}']) {
    expect(run(input)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('were not applied') });
  }
});

test('it asks, and knows what lies outside the project', async () => {
  const { run } = await promoted({ mode: 'ask', command: 'rm -r', outsideProject: true, message: 'Stay inside.' });
  expect(JSON.parse(run(shellCall('rm -r /tmp/cache /srv/data')).stdout).hookSpecificOutput).toMatchObject({
    permissionDecision: 'ask',
    permissionDecisionReason: expect.stringContaining('Stay inside.'),
  });
  expect(run(shellCall('rm -r /tmp/cache dist')).stdout).toBe('');
});

test('a script with the matcher of 0.1.0 is not given a guard that it would misread', async () => {
  const project = useProject({ [scriptPath]: newScript('oldMatcher();\n') });
  await project.guard({ mode: 'ask', command: 'rm', message: 'Ask first.' });
  await expect(project.approve()).rejects.toThrow('older ctx-claude');
});
