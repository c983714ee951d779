import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWatched } from '../../../hooks/turn/watched.ts';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { searchPattern } from '../../../src/engine/guards/matcher/pattern.ts';
import { requiredWords } from '../../../src/engine/guards/matcher/pattern-source.ts';
import { telltalesOf } from '../../../src/engine/guards/matcher/telltales.ts';
import { starterGuards } from '../../../src/engine/guards/starter/set.ts';
import { labelledCommands, labelledGuards } from './labelled/index.ts';

const guardWith = (fields) => ({ id: 1, tool: 'Bash', mode: 'deny', message: 'No.', ...fields });
const isAskedAbout = (guard, command) =>
  isWatched({ tools: ['Bash'], telltales: telltalesOf([guard]) }, 'Bash', { command });

const guards = [...labelledGuards, ...starterGuards(({ en }) => en)].map((guard, id) => ({ ...guard, id: id + 1 }));
const compiled = compileGuards(guards);
const place = { project: '/home/me/app', cwd: '/home/me/app', home: '/home/me', temporary: '/tmp' };
const unasked = (command) =>
  decide(compiled, { tool: 'Bash', input: { command }, place }).hits.filter(
    ({ guard }) => !isAskedAbout(guard, command),
  );

test('the bridge asks about every labelled command that a guard catches, even with that guard alone', () => {
  expect(labelledCommands.filter(({ command }) => unasked(command).length > 0)).toEqual([]);
});

test('no quoting, escape or expansion inside a word hides a hit from the bridge', () => {
  const hit = fc.constantFrom(...labelledCommands.filter(({ isHit }) => isHit).map(({ command }) => command));
  const filler = fc.constantFrom('""', "''", '\\', '\\\n', "$''", '$(echo)', '`echo`', '{,}');
  fc.assert(
    fc.property(hit, fc.nat(12), filler, (command, at, added) => {
      expect(unasked(command.slice(0, at) + added + command.slice(at))).toEqual([]);
    }),
    { seed: 13, numRuns: 500 },
  );
});

test('whatever a pattern matches holds all the required words of one alternative', () => {
  const piece = fc.constantFrom(...'ab Ba c | ? * + {0,2} . (ab|c) (c)? [ab] \\b \\. \\x61 \\pL -'.split(' '));
  const text = fc.string({ unit: fc.constantFrom(...'aAbc.-'), maxLength: 6 });
  let matches = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), text, (pieces, line) => {
      const source = pieces.join('');
      fc.pre(!/(?:^|[|?*+}])[?*+{]/.test(source));
      if (!searchPattern(source).test(line)) return;
      matches++;
      const holds = (words) => words.every((word) => line.toLowerCase().includes(word));
      expect(requiredWords(source).some(holds)).toBe(true);
    }),
    { seed: 13, numRuns: 1500 },
  );
  expect(matches).toBeGreaterThan(200);
});

test.each([
  [{ command: 'git push' }, 'ls -la && grep "a\\|b" src', false],
  [{ command: '/usr/bin/git push' }, 'sudo GIT push', true],
  [{ match: '.*\\bprod\\.example\\.com' }, 'curl localhost', false],
  [{ match: '.*\\bprod\\.example\\.com' }, 'curl prod.example.com', true],
  [{ match: '.* install left-pad' }, 'npm i left-pad', true],
  [{ match: '.*--mirror' }, 'git push --mir', true],
  [{ outsideProject: true }, 'ls', true],
  [{ match: 'secret', field: 'description' }, 'ls', true],
])('under %j the bridge asking about %j is %s', (fields, command, isAsked) => {
  expect(isAskedAbout(guardWith(fields), command)).toBe(isAsked);
});
