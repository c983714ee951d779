import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitArguments, startsConversation } from '../../../src/app/launch/arguments.ts';
import { rewordHint } from '../../../src/app/launch/hint.ts';

test('our flag is taken out in both spellings, but not after -- or as the text of a prompt', () => {
  const theirs = ['--system-prompt', '--ctx-set', '--', '--ctx-set', 'c=3'];
  expect(splitArguments(['--ctx-set', 'a=1', '-c', '--ctx-set=b=2', ...theirs])).toEqual({
    args: ['-c', ...theirs],
    overrides: ['a=1', 'b=2'],
  });
});

test('any other arguments pass untouched', () => {
  const words = fc.array(fc.oneof(fc.string(), fc.constantFrom('--', '-n', '--name', '--ctx-setting', '-p')));
  fc.assert(
    fc.property(words, (args) => void expect(splitArguments(args)).toEqual({ args, overrides: [] })),
    { seed: 8 },
  );
});

test.each([
  '-p hi',
  'hi --print',
  '-cp',
  '--help',
  '-v',
  '--bg go',
  'mcp list',
  'self-hosted-runner setup',
  'project purge',
  'sandbox',
  'remote',
  '--verbose doctor',
  '--settings x auth',
  '-w --tmux',
])('`%s` is plain claude', (line) => expect(startsConversation(line.split(' '))).toBe(false));

test.each([
  '-c',
  '--resume doctor',
  '-n -p',
  '--add-dir a logs',
  'fix mcp',
  '-- -p',
  '--model=opus hi',
  '--permission-mode plan',
])('`%s` starts a conversation', (line) => expect(startsConversation(line.split(' '))).toBe(true));

test.each([
  ['claude --plugin-dir /data/ours --resume 7e', '/data/ours', 'ctx-claude --resume 7e'],
  [
    "claude --plugin-dir '/my data/it'\\''s' --plugin-dir /theirs --resume 7e",
    "/my data/it's",
    'ctx-claude --plugin-dir /theirs --resume 7e',
  ],
  ['claude --worktree x --resume "a claude title"', '/data/ours', 'ctx-claude --worktree x --resume "a claude title"'],
  ['You could run claude --resume 7e', '/data/ours', undefined],
])('the hint %j is reworded', (line, folder, reworded) => {
  expect(rewordHint(line, ['--plugin-dir', folder])).toBe(reworded);
});
