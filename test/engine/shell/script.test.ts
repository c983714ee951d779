import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScript } from '../../../src/engine/shell/script.ts';

const seeded = { seed: 6, numRuns: 300 };
const innermost = (source) => readScript(source).commands.filter(({ isWrapper }) => !isWrapper);
const wrappers = [
  'rtk',
  'rtk proxy',
  'nix develop .#ci -c',
  'nix shell nixpkgs#git --command',
  'devbox run --',
  'uv run --extra dev --no-group docs',
  'npx --yes',
  'pixi run -e dev',
  'micromamba run -n dev',
  'rustup run nightly',
  'xcrun --sdk macosx',
  'sudo -u ci',
  'timeout -k 1 5',
];

test('a command is found under any pile of wrappers, and keeps its status', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...wrappers), { maxLength: 4 }), (pile) => {
      expect(innermost(`${pile.join(' ')} git push -f`)).toMatchObject([
        { program: 'git', words: ['push', '-f'], isStatusKept: true },
      ]);
    }),
    seeded,
  );
});

test('any quoted text stays one argument', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a ;|&$()`"\'\\<>#\n') }), (text) => {
      expect(innermost(`echo '${text.replaceAll("'", "'\\''")}' && make`)).toMatchObject([
        { program: 'echo', words: [text], redirections: [] },
        { program: 'make' },
      ]);
    }),
    seeded,
  );
});

test('output is followed through the pipes of a group', () => {
  expect(innermost('(make | grep -v note) | tail -3')[0].filters).toEqual([
    ['grep', '-v', 'note'],
    ['tail', '-3'],
  ]);
});

test('the folder follows cd, ends with its subshell, and is unknown after a variable', () => {
  const folders = innermost('cd a; ls; (cd /b; ls); cd ../../c && ls; cd $D; ls')
    .filter(({ program }) => program === 'ls')
    .map(({ folder }) => folder);
  expect(folders).toEqual(['a', '/b', '../c', undefined]);
});
