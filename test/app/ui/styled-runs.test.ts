import { styledCharsToString as cellByCell, styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { styledCharsToString } from '../../../scripts/styled-runs.js';

const styles = ['1', '2', '22', '31', '38;5;208', '39', '7', '27', '0'].map((code) => `\x1b[${code}m`);
const pieces = fc.array(fc.constantFrom(...styles, 'a', 'word', '  ', '記憶', '█'), { maxLength: 30 });

test("the build's stand-in for Ink's line writer writes what that does", () => {
  fc.assert(
    fc.property(pieces, (line) => {
      const cells = styledCharsFromTokens(tokenize(line.join('')));
      expect(styledCharsToString(cells)).toBe(cellByCell(cells));
    }),
    { seed: 1, numRuns: 500 },
  );
});
