import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { newEntry } from '../../../src/engine/memory/entry/entry.ts';
import { withHook } from '../../../src/engine/promotion/hook-settings.ts';
import { keepingLineEndings } from '../../../src/engine/promotion/line-endings.ts';
import { ruleText, withoutRule, withRule } from '../../../src/engine/promotion/rule.ts';
import { skillText } from '../../../src/engine/promotion/skill.ts';

const seeded = { seed: 6, numRuns: 300 };
const entry = (title, body) => newEntry('abc123', { kind: 'rule', title, body });
const theirHook = { type: 'command', command: './lint.sh' };

test('a rule joins the end of an existing section, not the end of the file or a code block', () => {
  const before = '```\n## Project rules\n```\n## Project Rules\n\n- One\n\n## Layout\n\nText.\n';
  expect(withRule(before, '- Two')).toBe(before.replace('- One\n', '- One\n- Two\n'));
});

test('adding a rule to any Markdown and taking it out gives the same text', () => {
  const line = fc.constantFrom('', '# Title', '- item', '  more', 'Prose.', '## Other', ' ');
  const markdown = fc.tuple(
    fc.array(line),
    fc.constantFrom([], ['## Project rules', '', '- theirs'], ['## Project rules', '', 'Prose.']),
    fc.array(line),
  );
  fc.assert(
    fc.property(markdown, (parts) => {
      const before = parts.flat().join('\n');
      fc.pre(before !== '');
      expect(withoutRule(withRule(before, '- Ours\n  Why: x'), '- Ours\n  Why: x')).toBe(before);
    }),
    seeded,
  );
});

test('a rule that has gained a line is left alone', () => {
  const edited = '## Project rules\n\n- Ours\n  Except on Fridays.\n';
  expect(withoutRule(edited, '- Ours')).toBe(edited);
});

test('text cannot attach a file, run a command, carry a secret or hide behind an escape', () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const body = `See @~/.ssh/config, or mail a@example.com about \`@acme/ui\`.\n!\`touch x\`\n\`\`\`!\ntouch y\n\`\`\`\n${token}\x1b[8m`;
  for (const text of [ruleText(entry('Read @.env', body)), skillText(entry('Deploy', body), 'deploy')]) {
    expect(text).toContain('See `@~/.ssh/config`, or mail a@example.com about `@acme/ui`.');
    expect(text).not.toMatch(/!`|```!| @\.env|ghp_|\x1b/);
  }
});

test("any title leaves a skill's front matter with only a name and a description", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('a', ':', '"', '\n', '---', '#', '\\', '菜', ' ') }), (title) => {
      const [, frontMatter] = skillText(entry(title, 'When: x: y\n1. Go'), 'true').split(/^---$/m);
      expect(parse(frontMatter)).toEqual({ name: 'true', description: expect.stringContaining('Use when: x: y') });
    }),
    seeded,
  );
});

test('the hook joins any settings in their own layout, and leaves them as they were', () => {
  const hooks = fc.constantFrom(
    {},
    { hooks: { Stop: [{ hooks: [theirHook] }] } },
    { hooks: { PreToolUse: [{ matcher: 'Edit', hooks: [theirHook] }] } },
  );
  const others = fc.dictionary(fc.constantFrom('env', 'model', '}"{', 'é'), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(hooks, others, fc.constantFrom(2, 4, '\t', 0), (hookSettings, otherSettings, indent) => {
      const before = `${JSON.stringify({ first: 1, ...hookSettings, ...otherSettings }, undefined, indent)}\n`;
      const after = withHook(before, 'Bash');
      expect(JSON.parse(after).hooks.PreToolUse.at(-1).matcher).toBe('Bash');
      if (indent) expect(after).toBe(`${JSON.stringify(JSON.parse(after), undefined, indent)}\n`);
      expect(withHook(withHook(after, 'Bash|Edit'), undefined)).toBe(before);
    }),
    seeded,
  );
});

test('a hook that someone put in our group keeps its tools when ours change', () => {
  const settings = JSON.parse(withHook('', 'Bash'));
  const [ours] = settings.hooks.PreToolUse[0].hooks;
  settings.hooks.PreToolUse[0].hooks.push(theirHook);
  expect(JSON.parse(withHook(JSON.stringify(settings), 'Bash|Edit')).hooks.PreToolUse).toEqual([
    { matcher: 'Bash', hooks: [theirHook] },
    { matcher: 'Bash|Edit', hooks: [ours] },
  ]);
});

test('whatever the mix of line endings, the result reads as the new text', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom('a', 'b', '😀', '😁', ...units) });
  fc.assert(
    fc.property(text('\n', '\r\n'), text('\n'), fc.constantFrom('\n', '\r\n'), (raw, after, ending) => {
      expect(keepingLineEndings(raw, after, ending).replaceAll('\r\n', '\n')).toBe(after);
      expect(keepingLineEndings(raw, raw.replaceAll('\r\n', '\n'), ending)).toBe(raw);
    }),
    seeded,
  );
});
