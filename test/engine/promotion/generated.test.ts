import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takesRules, withoutRule, withRule } from '../../../src/engine/promotion/rule.ts';

const own = fc.array(
  fc.constantFrom('# Shop', '## Project rules', '## Other', '- Theirs', 'Text.', '', '<!-- a remark -->'),
);
const block = own.map((lines) => ['<!-- BEGIN tool -->', ...lines, '<!-- END tool -->'].join('\n'));

test('wherever generated blocks stand, a rule leaves each as it is and can be taken out again', () => {
  const property = fc.property(fc.array(fc.tuple(own, block), { minLength: 1, maxLength: 3 }), own, (pairs, tail) => {
    const markdown = `${[...pairs.flat(2), ...tail].join('\n')}\n`;
    const blocksOf = (text) => text.match(/<!-- BEGIN.*?END tool -->/gs);
    const after = withRule(markdown, '- Ours');
    expect(takesRules(markdown)).toBe(true);
    expect(after).toContain('\n- Ours\n');
    expect(blocksOf(after)).toEqual(blocksOf(markdown));
    expect(blocksOf(withoutRule(after, '- Ours'))).toEqual(blocksOf(markdown));
  });
  fc.assert(property, { seed: 14 });
});
