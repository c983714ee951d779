import { expect, test } from 'vitest';
import { actionForCommand, actionForKey } from '../../../src/engine/core/actions.ts';
import { runCtx, useScratch } from '../../support/index.ts';
import releasedFields from './fixtures/fields.json';
import { fieldsOf, script, settings, wordsOf } from './script.ts';
import { useReleasedStore } from './store.ts';

test('a script that uses every command and flag of 0.1.0 gets its results, and every JSON field it printed', async () => {
  const { scratch } = useReleasedStore();
  scratch.write('notes.md', '# ctx-handoff 專案經驗\n\n## 記憶\n- [project] Orders ship from Ghent\n');
  for (const [line, expected, status = 0] of script) {
    const result = await runCtx(scratch, ...wordsOf(line));
    expect.soft(result.status, `${line}\n${result.stderr}`).toBe(status);
    if (expected instanceof RegExp) {
      expect.soft(result.stdout, line).toMatch(expected);
      continue;
    }
    if (expected) expect.soft(result.json(), line).toMatchObject(expected);
    const printed = fieldsOf(result.json());
    const missing = releasedFields[line].split(', ').filter((field) => !printed.includes(field));
    expect.soft(missing, line).toEqual([]);
  }
});

test('every setting of 0.1.0 takes the values that it took', async () => {
  const flags = Object.entries(settings).flatMap(([key, [typed]]) => ['--ctx-set', `${key}=${typed}`]);
  const listed = (await runCtx(useScratch(), ...flags, 'config', 'list', '--json')).json();
  const values = Object.fromEntries(
    listed.filter(({ source }) => source === 'run').map(({ key, value }) => [key, value]),
  );
  expect(values).toEqual(Object.fromEntries(Object.entries(settings).map(([key, [, value]]) => [key, value])));
});

test('every /handoff word and shortcut of 0.1.0 is known, and the pairs still do the same thing', () => {
  const words = ['', 'undo', 'resend', 'continue', 'refresh', 'away', 'guard'];
  const pairs = { h: 'now', d: 'dry', x: 'cancel', r: 'resume', m: 'panel', n: 'distill', '?': 'help' };
  for (const word of [...words, ...Object.values(pairs)]) expect(actionForCommand(word), word).toBeDefined();
  for (const [key, word] of Object.entries(pairs)) expect(actionForKey(key)).toBe(actionForCommand(word).name);
  for (const key of 'gps') expect(actionForKey(key), key).toBeDefined();
});
