import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkGuard } from '../../../src/engine/guards/authoring/check.ts';
import { formatForm, readForm } from '../../../src/engine/guards/authoring/form.ts';

const base = { tool: 'Bash', mode: 'deny', message: 'No.' };

test.each([
  [{ match: 'git (push' }, /not a valid RE2 pattern: missing closing \).*--unless/],
  [{ match: 'git push(?!.*lease)' }, /lookahead.*--unless/],
  [{ match: '(?<!a)b' }, /lookbehind.*--unless/],
  [{ match: '(a)\\1' }, /backreference.*--unless/],
  [{ match: 'a', unless: '[' }, /^--unless is not a valid/],
  [{ match: '(\\w{900}){1}.{900}' }, /repeats too much/],
  [{ match: 'a'.repeat(301) }, /--match is longer than 300/],
  [{}, /one of --match and --command/],
  [{ match: 'a', command: 'a' }, /not both/],
  [{ match: 'a', flags: ['-f'] }, /--flag goes with --command/],
  [{ command: 'git push', flags: ['force'] }, /with its dashes/],
  [{ command: 'curl | sh' }, /use --match/],
  [{ command: 'rm', tool: 'Write' }, /Write runs no shell command/],
  [{ match: 'a', tool: 'Bash(rm:*)' }, /not a tool name/],
  [{ match: 'a', tool: 'Bash.' }, /not a tool name/],
  [{ match: 'a', mode: 'block' }, /Use deny/],
  [{ match: 'a', message: ' \x1b[0m' }, /message is empty/],
  [{ match: 'a', field: 'a..b' }, /not a field name/],
  [{ command: 'git push', bad: ['git pull'] }, /misses its bad example "git pull"/],
  [{ command: 'git push', good: ['sudo git push'] }, /hits its good example "sudo git push"/],
])('the guard %j is refused with its cause and its fix', (fields, wanted) => {
  expect(checkGuard({ ...base, ...fields }).problem.en).toMatch(wanted);
});

test.each([
  ['mcp__db', 'mcp__db__*'],
  ['mcp__db__.*', 'mcp__db__*'],
  ['mcp__my_db__query', 'mcp__my_db__query'],
])('the tool %s is read as %s', (tool, wanted) => {
  expect(checkGuard({ ...base, tool, match: 'a' }).guard.tool).toBe(wanted);
});

test('a guard is read as people type it', () => {
  const typed = {
    tool: 'bash',
    mode: ' Deny',
    message: 'Use\r\na lease.',
    command: ' git  push',
    flags: ['-f, --force'],
  };
  expect(checkGuard(typed).guard).toMatchObject({
    ...{ tool: 'Bash', mode: 'deny', message: 'Use a lease.' },
    ...{ command: 'git push', flags: [['-f', '--force']] },
  });
  expect(checkGuard({ ...base, tool: 'edit | write，mcp__db__.*', match: 'a' }).guard.tool).toBe(
    'Edit,Write,mcp__db__*',
  );
});

test('an example that holds a secret is tried but not kept', () => {
  const secret = ['ghp', 'a1B2'.repeat(9)].join('_');
  const { guard } = checkGuard({
    ...base,
    tool: 'Write',
    field: 'content',
    match: 'ghp_\\w+',
    bad: [secret],
    good: ['a'],
  });
  expect(guard.examples).toEqual({ bad: [], good: ['a'] });
});

test('any valid guard survives the trip through the editor', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (message, match) => {
      const { guard } = checkGuard({ ...base, message, match });
      fc.pre(guard !== undefined);
      expect(readForm(formatForm(guard))).toEqual({ guard });
    }),
    { seed: 6, numRuns: 100 },
  );
});

test('the form takes other cases and a lone flag set, and names what it cannot read', () => {
  const form = 'Tool: Bash\r\nMODE: deny\r\nmessage: no\r\ncommand: git push\r\nflags: -f,--force\r\nmatch:\r\n';
  expect(readForm(form).guard).toMatchObject({ message: 'no', flags: [['-f', '--force']] });
  expect(readForm(`${form}unles: a`).problem.en).toContain('no field "unles"');
  expect(readForm(`${form}unless: [a-z]`).problem.en).toContain('single quotes');
  expect(readForm(`${form}unless: "a`).problem.en).toContain('not valid YAML');
  expect(readForm('').problem).toBeDefined();
});
