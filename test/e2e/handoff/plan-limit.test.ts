import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../support/index.ts';
import { bash, converse, isSummaryRequest, occurrences, repliesIn } from './setup.ts';

const hourMs = 60 * 60_000;

/** No test can wait out the hour, so a second plugin has Claude Code report a cache that lasts one second. */
function shortenCache(scratch) {
  const plugin = join(scratch.root, 'short-cache');
  scratch.write(join(plugin, '.claude-plugin/plugin.json'), '{"name":"short-cache"}');
  scratch.write(join(plugin, 'hooks/hooks.json'), '{"modules":["./register.ts"]}');
  scratch.write(
    join(plugin, 'hooks/register.ts'),
    `export const register = (on) => on('session.usage', async (_$, e, next) => {
      const { value } = await next(e);
      const cache = value.promptCache;
      return { value: cache?.expiresAt ? { ...value, promptCache: { ...cache, expiresAt: cache.expiresAt - ${hourMs - 1000} } } : value };
    });`,
  );
  return ['--plugin-dir', plugin];
}

test('a subscription that runs out at 300k goes on by itself after the reset from a handoff, not a rewrite', async () => {
  const scratch = useScratch();
  const step = (number, contextTokens) => ({ ...bash(`echo STEP-$((${number})) | tee -a steps`), contextTokens });
  const plan = { five_hour: { used: 0.5, resetsAtMs: Date.now() + hourMs } };
  const steps = [
    () => step(1, 200_000),
    () => {
      plan.five_hour.used = 0.96;
      return step(2, 290_000);
    },
    async () => {
      await session.waitForRecord((record) => record.kind === 'away');
      return step(3, 295_000);
    },
    () => {
      plan.five_hour = { used: 1, resetsAtMs: Date.now() + 8000 };
      return step(4, 300_000);
    },
    () => 'WORK-DONE',
  ];
  const session = await converse({
    scratch,
    subscription: 'max',
    plan,
    args: ['--allowedTools=Bash', ...shortenCache(scratch)],
    script: (request) => (request.kind === 'turn' && request.ordinal > 1 ? steps.shift()() : undefined),
  });
  await session.send('do the long job');
  await session.waitForRequest('turn', ({ isOverPlan }) => isOverPlan);
  await session.waitForPane('Away summary ready');
  // Claude Code goes on between one and two minutes after the reset.
  await session.waitFor(() => session.child().includes('WORK-DONE'), { timeoutMs: 150_000 });

  const [refused, resumed] = session.api.of('turn').slice(-2);
  expect(session.api.requests.filter(({ isOverPlan }) => isOverPlan)).toEqual([refused]);
  expect(refused.text).toContain('STEP-1');
  expect(occurrences(resumed.text, 'SUMMARY-BODY')).toBe(1);
  expect(repliesIn(resumed)).not.toContain('OLD-REPLY');
  expect(resumed.text.match(/STEP-\d/g)).toEqual(['STEP-2', 'STEP-3', 'STEP-4']);
  const afterReset = session.api.requests.filter(({ atMs }) => atMs > refused.atMs);
  expect(afterReset.filter(({ text }) => text.includes('STEP-1'))).toEqual([]);
  expect(session.api.requests.filter(isSummaryRequest)).toHaveLength(1);
  await session.waitForRecord((record) => record.state === 'delivered');
});
