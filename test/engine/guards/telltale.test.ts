import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWatched } from '../../../hooks/turn/watched.ts';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { searchPattern } from '../../../src/engine/guards/matcher/pattern.ts';
import { telltaleOf } from '../../../src/engine/guards/matcher/telltale.ts';
import { starterGuards } from '../../../src/engine/guards/starter/set.ts';
import { labelledCommands, labelledGuards } from './labelled/index.ts';

const guardWith = (fields) => ({ id: 1, tool: 'Bash', mode: 'deny', message: 'No.', ...fields });
const isAskedAbout = (guard, command) =>
  isWatched({ tools: ['Bash'], telltale: telltaleOf([guard]) }, 'Bash', { command });

const guards = [...labelledGuards, ...starterGuards(({ en }) => en)].map((guard, id) => ({ ...guard, id: id + 1 }));
const compiled = compileGuards(guards);
const place = { project: '/home/me/app', cwd: '/home/me/app', home: '/home/me', temporary: '/tmp' };
const hits = labelledCommands.filter(({ isHit }) => isHit).map(({ command }) => command);
const unasked = (command) =>
  decide(compiled, { tool: 'Bash', input: { command }, place }).hits.filter(
    ({ guard }) => !isAskedAbout(guard, command),
  );

test('the bridge asks about every labelled command that a guard catches, even with that guard alone', () => {
  expect(hits.filter((command) => unasked(command).length > 0)).toEqual([]);
});

test('no quoting, escape or expansion inside a word hides a hit from the bridge', () => {
  const hit = fc.constantFrom(...hits);
  const filler = fc.constantFrom('""', "''", '\\', '\\\n', "$''", '$(echo)', '`echo`', '{,}');
  fc.assert(
    fc.property(hit, fc.nat(12), filler, (command, at, added) => {
      expect(unasked(command.slice(0, at) + added + command.slice(at))).toEqual([]);
    }),
    { seed: 13, numRuns: 500 },
  );
});

test('whatever a pattern matches is asked about', () => {
  const piece = fc.constantFrom(
    ...'ab Ba abc | ? * + {0,2} . (ab|ba) (ab(ba|)) (?:ba) (?P<cc>ab) [ab] \\b \\x61 \\pL'.split(' '),
  );
  const text = fc.string({ unit: fc.constantFrom('ab', 'bA', 'a', 'c'), maxLength: 4 });
  let matches = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), text, (pieces, line) => {
      const source = pieces.join('');
      fc.pre(!/(?:^|[|?*+}])[?*+{]|<cc>.*<cc>/.test(source));
      if (!searchPattern(source).test(line)) return;
      matches++;
      expect(isAskedAbout(guardWith({ match: source }), line)).toBe(true);
    }),
    { seed: 13, numRuns: 1500 },
  );
  expect(matches).toBeGreaterThan(200);
});

test.each([
  [{ command: 'git push' }, 'git status && grep "a\\|b" src', false],
  [{ command: '/usr/bin/git push' }, 'sudo GIT push', true],
  [{ match: '.*\\bprod\\.example\\.com' }, 'curl localhost', false],
  [{ match: '.*\\bprod\\.example\\.com' }, 'curl prod.example.com', true],
  [{ match: '.* install left-pad' }, 'npm i left-pad', true],
  [{ match: '.*--mirror' }, 'git push --mir', true],
  [{ match: 'git (push|reset)( --hard)?' }, 'git log', false],
  [{ command: 'docker compose down' }, 'docker-compose down', true],
  [{ outsideProject: true }, 'ls', true],
  [{ match: 'secret', field: 'description' }, 'ls', true],
])('under %j the bridge asking about %j is %s', (fields, command, isAsked) => {
  expect(isAskedAbout(guardWith(fields), command)).toBe(isAsked);
});
