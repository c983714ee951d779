import { expect, test } from 'vitest';
import { runCtx, runProgram, useScratch } from '../support/index.ts';

const add = ['add', '--tool', 'Bash', '--mode', 'deny', '--message', 'Use --force-with-lease.'];
const forcePush = [...add, '--command', 'git push', '--flag=-f,--force', '--unless', 'scratch'];

function useGuardCommand() {
  const scratch = useScratch();
  return Object.assign((...args) => runCtx(scratch, 'guard', ...args), { scratch });
}

test('a guard is added, approved, explained, changed and dropped from the command line', async () => {
  const guard = useGuardCommand();
  expect((await guard(...forcePush)).stdout).toMatch(/Proposed guard 1: git push -f\|--force.*guard on 1/s);
  expect((await guard('test', 'git push -f')).stdout).toMatch(/^allow: no guard is on.*1 \(deny, but proposed\)/s);

  await guard('on', '1');
  expect((await guard('test', '--json', 'ls && sudo git push -uf')).json()).toMatchObject({
    decision: 'deny',
    why: expect.stringContaining('Use --force-with-lease.'),
    commands: ['ls', 'sudo git push -uf', 'git push -uf'],
    matches: [{ id: 1, subject: 'git push -uf' }],
  });
  expect((await guard('test', 'git', 'push', '-f', 'scratch')).stdout).toMatch(/^allow.*excused by --unless/s);

  await guard('mode', '1', 'remind');
  expect((await guard('test', 'git push -f', '--json')).json().decision).toBe('remind');
  expect((await guard('list', '--json')).json()).toMatchObject([{ id: 1, state: 'on', mode: 'remind', hits: 0 }]);
  await guard('drop', '1');
  expect((await guard('list')).stdout).toContain('No guards yet');
});

test('mistakes are refused on stderr with their fix, and leave the other guards alone', async () => {
  const guard = useGuardCommand();
  await guard(...forcePush);
  const refusals = [
    [[...add, '--match', 'git push(?!.*lease)'], /lookahead.*--unless/],
    [forcePush, /Guard 1 already checks/],
    [[...forcePush, '--unless', 'dry'], /--unless is given twice.*join/],
    [['on', '7'], /no guard 7.*guard list/],
    [['mode', '1', 'block'], /Use deny/],
  ];
  for (const [args, wanted] of refusals) {
    expect(await guard(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(wanted) });
  }
  expect((await guard('list', '--json')).json()).toHaveLength(1);
  expect((await guard(...add, '--match', 'curl .*\\| sh')).stderr).toContain('--field command');
});

test('every --tool counts, and one that may be misspelt gets a warning', async () => {
  const added = await useGuardCommand()(...add, '--tool', 'Edit', '--tool', 'Wrte', '--match', 'a', '--json');
  expect(added.json().tool).toBe('Bash,Edit,Wrte');
  expect(added.stderr).toMatch(/^No call of a tool named Wrte.*\n$/);
});

test('from inside a conversation an approval only waits', async () => {
  const guard = useGuardCommand();
  await guard(...forcePush);
  const env = { CTX_CLAUDE_SOCKET: `${guard.scratch.root}/unused.sock` };
  expect((await runProgram(guard.scratch, ['ctx', 'guard', 'on', '1'], { env })).stdout).toContain(
    'waits in the Inbox',
  );
  expect((await guard('list', '--json')).json()).toMatchObject([{ state: 'proposed', request: { kind: 'on' } }]);
});
