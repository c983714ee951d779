import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram, useScratch } from '../../support/index.ts';
import { run, useCheckout } from './checkout.ts';

/** A machine with Node and a shell, and nothing else on its PATH. */
function useMachine(checkout) {
  const scratch = useScratch();
  const bin = join(scratch.root, 'bin');
  mkdirSync(bin);
  for (const [name, path] of Object.entries({ node: process.execPath, npm: findProgram('npm'), sh: '/bin/sh' })) {
    symlinkSync(path, join(bin, name));
  }
  const env = { HOME: scratch.home, PATH: bin, npm_config_update_notifier: 'false' };
  const start = (...args) =>
    run('npm', ['--prefix', checkout.project, '--silent', 'start', '--', ...args], { cwd: scratch.project, env });
  return { scratch, bin, start };
}

test('npm start builds once, falls back on the dev Claude Code, and gives an installed one the folder and PATH of the caller', async () => {
  const checkout = useCheckout({ sharesModules: true });
  const { scratch, bin, start } = useMachine(checkout);
  const builtMs = () => statSync(join(checkout.project, 'dist/ctx-claude.js')).mtimeMs;

  expect((await start('--version')).stdout).toContain('(Claude Code)');
  const firstBuiltMs = builtMs();

  chmodSync(scratch.write(join(bin, 'claude'), '#!/bin/sh\necho "$(pwd -P)|$PATH|$npm_config_prefix|$1"\n'), 0o755);
  expect((await start('two words')).stdout).toBe(`${scratch.project}|${bin}||two words\n`);
  expect(builtMs()).toBe(firstBuiltMs);

  checkout.write('src/added.ts', '');
  await start();
  expect(builtMs()).toBeGreaterThan(firstBuiltMs);
});

test('set-up never reinstalls through a linked node_modules', async () => {
  const checkout = useCheckout();
  const kept = checkout.write(join(checkout.root, 'shared/kept'), 'mine');
  symlinkSync(join(checkout.root, 'shared'), join(checkout.project, 'node_modules'));
  await expect(useMachine(checkout).start()).rejects.toThrow('node_modules is a link');
  expect(readFileSync(kept, 'utf8')).toBe('mine');
});
