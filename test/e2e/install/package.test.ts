import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudePath, useScratch, useScriptedApi, useTerminal } from '../../support/index.ts';
import { npm, run, useCheckout } from './checkout.ts';

/** Installing from git installs the build tools and builds. */
const timeout = 900_000;

async function install(...args: string[]) {
  const prefix = join(useScratch().root, 'global 套件');
  await npm('/', 'install', '--global', '--prefix', prefix, ...args);
  return { program: join(prefix, 'bin/ctx-claude'), folder: join(prefix, 'lib/node_modules/ctx-claude') };
}

async function expectHandoff(program: string) {
  const scratch = useScratch();
  const api = await useScriptedApi((request) =>
    request.kind === 'fork' ? 'HANDOFF: prove the installed copy\nEND OF HANDOFF' : undefined,
  );
  const env = { ...scratch.environment(api.url), CTX_CLAUDE_BIN: claudePath };
  const terminal = useTerminal({
    command: program,
    args: ['--ctx-set', 'handoff.threshold=1k', 'Hello'],
    cwd: scratch.project,
    env,
  });
  await terminal.waitForPane('Context');
  const carried = await terminal.waitFor(() =>
    api.of('turn').find(({ text }) => text.includes('[ctx-claude handoff]')),
  );
  expect(carried.text).toContain('HANDOFF: prove the installed copy');
  await terminal.kill();
}

test('the tarball holds only what runs, and hands off once installed, with or without scripts', {
  timeout,
}, async () => {
  const checkout = useCheckout({ sharesModules: true });
  const [{ filename, files }] = JSON.parse((await npm(checkout.project, 'pack', '--json')).stdout);
  const shipped =
    /^(?:dist\/(?!bench|soak)[\w-]+\.(?:c?js|txt)|dist\/manifest\.json|hooks\/(?!tsconfig)[\w/-]+\.(?:ts|json)|package\.json|LICENSE|README[\w.-]*\.md)$/;
  expect(files.map(({ path }) => path).filter((path) => !shipped.test(path))).toEqual([]);

  const tarball = join(checkout.project, filename);
  const [usual, scriptless] = [await install(tarball), await install('--ignore-scripts', tarball)];
  checkout.remove();
  const notices = readFileSync(join(usual.folder, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['ink', 'react', '@xterm/headless', 'conf'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  await expectHandoff(usual.program);
  await expectHandoff(scriptless.program);

  rmSync(join(usual.folder, 'node_modules/node-pty/prebuilds'), { recursive: true });
  const scratch = useScratch();
  const env = { ...scratch.environment(''), CTX_CLAUDE_BIN: '/no/claude' };
  const { stdout } = await run(usual.program, ['ctx', 'doctor'], { cwd: scratch.project, env }).catch((error) => error);
  expect(stdout).toMatch(/FAILED +Pty .*\n +→ Reinstall ctx-claude/);
});

test('a copy installed from a git URL hands off', { timeout }, async () => {
  const checkout = useCheckout();
  const url = `git+file://${checkout.project}`;
  const { program } = await install('--install-links', url);
  checkout.remove();
  await expectHandoff(program);
});
