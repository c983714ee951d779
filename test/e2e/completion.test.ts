import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram, programPath, runCtx, useScratch, useTerminal } from '../support/index.ts';

const shells = {
  bash: ['.bashrc', 'PS1="ready> "; eval "$(ctx-claude ctx completion bash)"'],
  zsh: ['.zshrc', 'PS1="ready> "; eval "$(ctx-claude ctx completion zsh)"'],
  fish: [
    '.config/fish/config.fish',
    'function fish_prompt; printf "ready> "; end; set fish_autosuggestion_enabled 0; ctx-claude ctx completion fish | source',
  ],
};

test.for(Object.keys(shells))('Tab completes commands, settings, values and files in %s', async (shell, { skip }) => {
  skip(!findProgram(shell), `${shell} is not installed`);
  const scratch = useScratch({ 'notes-to-import.md': '' });
  const [startUpFile, lines] = shells[shell];
  scratch.write(join(scratch.home, startUpFile), lines);
  // Otherwise fish starts a background job that writes there for a long while.
  for (const folder of ['.cache/fish', '.local/share/fish']) {
    mkdirSync(join(scratch.home, folder, 'generated_completions'), { recursive: true });
  }
  const bin = join(scratch.root, 'bin');
  mkdirSync(bin);
  symlinkSync(programPath, join(bin, 'ctx-claude'));
  const env = scratch.environment('');
  const terminal = useTerminal({
    command: findProgram(shell),
    cwd: scratch.project,
    env: { ...env, PATH: `${bin}:${env.PATH}` },
  });
  await terminal.waitFor('ready>');

  for (const [typed, completed] of [
    ['ct\tconf\ts\thandoff.ro\ti\t', 'ctx config set handoff.route in-place'],
    ['--ctx-s\tidle.ref\tf\t', '--ctx-set idle.refresh=false'],
    ['ctx config list --j\t', 'ctx config list --json'],
    ['ctx memory import notes-t\t', 'ctx memory import notes-to-import.md'],
  ]) {
    terminal.press('ctrl+u');
    terminal.type(`ctx-claude ${typed}`);
    await terminal.waitFor(`ready> ctx-claude ${completed}`);
  }
});

test.each([
  ['ctx-claude ctx completion ', ['bash', 'zsh', 'fish']],
  ['ctx-claude ctx help con', ['config']],
  ['ctx-claude --ctx-set language=en ctx config set --project notes.approval ', ['unquoted', 'all', 'none']],
  ['ctx-claude ctx config get language ', []],
  ['ctx-claude --resume ', []],
  ['ctx-claude "say ctx" ', []],
])('after %j the candidates are %j', async (line, words) => {
  const { stdout } = await runCtx(useScratch(), 'complete-line', '--', line);
  expect(stdout.match(/^[^\t\n]+/gm) ?? []).toEqual(words);
});
