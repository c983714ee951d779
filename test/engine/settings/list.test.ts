import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandList } from '../../../src/engine/settings/kinds.ts';

test.each([
  ['make lint, make test', ['make lint', 'make test']],
  ['./verify,./verify,', ['./verify']],
  ['["pytest -k a,b"]', ['pytest -k a,b']],
  ['"make lint", "make test"', ['make lint', 'make test']],
  ['make\tlint', ['make lint']],
  ['none', []],
  ['[]', []],
  ['["make lint"', undefined],
  ['[1]', undefined],
  ['make \x1b[2J', undefined],
])('the list %j reads as %j', (typed, commands) => {
  expect(commandList.parse(typed)).toEqual(commands);
});

test('any list that is accepted reads back from how it is shown', () => {
  const command = fc.string({ unit: fc.constantFrom(...'[]",\\ a-', 'none'), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(command, { maxLength: 3 }), (given) => {
      const commands = commandList.parse(JSON.stringify(given));
      expect(commandList.parse(commandList.format(commands))).toEqual(commands);
    }),
    { seed: 7, numRuns: 500 },
  );
});
