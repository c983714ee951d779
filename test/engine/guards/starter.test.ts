import { expect, test } from 'vitest';
import { checkGuard } from '../../../src/engine/guards/authoring/check.ts';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { starterGuards } from '../../../src/engine/guards/starter/set.ts';

const set = starterGuards(({ en }) => en);
const guards = compileGuards(set.map((guard, index) => ({ ...guard, id: index + 1 })));
const place = { project: '/home/dev/shop', cwd: '/home/dev/shop', home: '/home/dev', temporary: '/tmp' };
const judge = (command) => decide(guards, { tool: 'Bash', input: { command }, place });

test.each(set)('"$name" passes the checks of any guard, so that it can be edited', (guard) => {
  const checked = checkGuard({ ...guard, ...guard.examples, flags: guard.flags?.map(String) });
  expect(checked).toEqual({ guard });
});

test('what one starter guard lets pass, no other stops', () => {
  const good = set.flatMap(({ examples }) => examples.good);
  expect(good.filter((command) => judge(command).decision !== 'allow')).toEqual([]);
});

test('a command of another program meets no starter pattern', () => {
  expect(
    guards
      .forTool('Bash')
      .shell.get('command')
      .anyProgram.map(({ guard }) => guard.name),
  ).toEqual([]);
});
