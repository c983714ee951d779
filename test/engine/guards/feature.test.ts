import { expect, test } from 'vitest';
import { applyChange, readGuardCommand } from '../../../src/engine/guards/authoring/changes.ts';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';
import { simulate } from '../simulate.ts';

const guard = (fields) => ({
  id: 1,
  state: 'on',
  tool: 'Bash',
  mode: 'deny',
  message: 'No.',
  command: 'rm',
  ...fields,
});

function withGuards(guards) {
  const sim = simulate();
  sim.send({ type: 'guards/loaded', guards });
  const ask = (command, tool = 'Bash') =>
    sim.ask({ type: 'tool-call', callId: 'a', tool, input: { command }, cwd: '/' });
  function call(command) {
    const reply = ask(command);
    const [judge] = sim.take('guards/judge');
    sim.send({ ...judge, type: 'guards/judged', decision: decide(compileGuards(guards), judge.call) });
    return reply.answer;
  }
  return { sim, ask, call };
}

test('only the tools of guards that are on are watched, and no other call is held', () => {
  const { sim, ask } = withGuards([
    guard({ tool: 'Edit,mcp__db__*' }),
    guard({ id: 2, state: 'proposed' }),
    guard({ id: 3, state: 'off', tool: 'Read' }),
  ]);
  expect(sim.take('watch-tools')).toMatchObject([
    { watched: { tools: ['Edit', 'mcp__db__*'], telltale: { any: [] } } },
  ]);
  expect(ask('rm a').answer).toEqual({});
  expect(sim.snapshot().guards).toMatchObject({ on: 1, waiting: 1 });
});

test('a denial carries every blocking rule and no reminder, even while automation is paused', () => {
  const { sim, call } = withGuards([
    guard({ mode: 'remind', message: 'Careful.' }),
    guard({ id: 2, message: 'Use trash.' }),
  ]);
  sim.press('pause');
  const { veto, context } = call('rm a');
  expect(veto).toMatch(/^\[ctx-claude guard\].*guard 2.*rm a.*Use trash\./s);
  expect(context).toBeUndefined();
  expect(sim.take('guards/save-hits')[0].hits).toMatchObject([{ guardId: 2, mode: 'deny', subject: 'rm a' }]);
});

test('a hit is shown and stored without its secrets or escape sequences', () => {
  const secret = ['ghp', 'a1B2'.repeat(9)].join('_');
  const { sim, call } = withGuards([guard({ mode: 'remind' })]);
  expect(call(`rm $'\\e[2J'${secret.replace('ghp', ' ghp')}`).context).toHaveLength(1);
  const kept = JSON.stringify([sim.snapshot().guards, sim.take('guards/save-hits')]);
  expect(kept).toContain('[redacted]');
  expect(kept).not.toMatch(/a1B2|u001b/);
});

test('a call that cannot be judged, or not in time, goes through and the pane says so', () => {
  const { sim, ask, call } = withGuards([guard()]);
  expect(call('echo "open')).toEqual({});
  expect(sim.notices().at(-1)).toBe('Guard 1 let a call through unchecked: the command has a syntax error.');

  const slow = ask('rm a');
  const [judge] = sim.take('guards/judge');
  sim.wait(20_000);
  expect(slow.answer).toEqual({});
  expect(sim.notices().at(-1)).toContain('took too long');
  sim.send({ ...judge, type: 'guards/judged', decision: decide(compileGuards([guard()]), judge.call) });
  expect(sim.snapshot().guards.hits).toBe(0);
});

test('past calls are saved at the end of a turn, and in batches during a long one', () => {
  const { sim } = withGuards([]);
  sim.startTurn();
  for (let index = 0; index < 60; index++) {
    sim.send({
      type: 'tool-result',
      callId: 'a',
      tool: 'Read',
      input: { index },
      text: '',
      isError: false,
      isReadOnly: true,
    });
  }
  sim.endTurn();
  expect(sim.take('guards/save-calls').map(({ calls }) => calls.length)).toEqual([50, 10]);
});

test('drafts are made one at a time, and unasked only while automation and notes are on', () => {
  const { sim } = withGuards([]);
  const scopes = () => sim.take('guards/draft').map(({ scope }) => scope.kind);
  sim.send({ type: 'memory/changed' });
  sim.send({ type: 'memory/changed' });
  sim.send({ type: 'guards/draft-wanted', entryId: 'a' });
  expect(scopes()).toEqual(['automatic']);
  sim.press('pause');
  sim.send({ type: 'guards/drafted', notices: [] });
  expect(scopes()).toEqual(['entry']);

  const quiet = simulate({ settings: { 'notes.auto': false } });
  quiet.send({ type: 'memory/changed' });
  expect(quiet.take('guards/draft')).toEqual([]);
});

test("/handoff guard is no proof of the user's approval, and explains itself when misused", () => {
  const { sim } = withGuards([guard()]);
  sim.command('guard MODE #1 Remind');
  expect(sim.take('guards/change')).toMatchObject([
    { id: 1, change: { kind: 'mode', mode: 'remind' }, isUsers: false },
  ]);
  expect(sim.command('guard on').reply[0]).toContain('Usage');
  expect(['on 0', 'on 1 2', 'mode 1', 'drop x', 'suggest 1'].map(readGuardCommand)).toEqual(Array(5).fill(undefined));
});

test.each([
  ['proposed', { kind: 'on' }, 'requested'],
  ['proposed', { kind: 'drop' }, 'requested'],
  ['proposed', { kind: 'mode', mode: 'remind' }, 'done'],
  ['off', { kind: 'on' }, 'requested'],
  ['on', { kind: 'off' }, 'requested'],
  ['on', { kind: 'drop' }, 'requested'],
  ['on', { kind: 'mode', mode: 'remind' }, 'requested'],
  ['on', { kind: 'on' }, 'unchanged'],
])('asked from inside a conversation, a guard that is %s takes %j as %s', (state, change, outcome) => {
  const result = applyChange(guard({ state }), change, false);
  expect(result).toMatchObject({ outcome, guard: { state, mode: outcome === 'done' ? 'remind' : 'deny' } });
});

test('a guard that asks gives the dialog its rule, and reminders still reach the model', () => {
  const { call } = withGuards([guard({ mode: 'remind' }), guard({ id: 2, mode: 'ask', message: 'Use trash.' })]);
  const { question, context, veto } = call('rm a');
  expect([question, context.length, veto]).toEqual(['[ctx-claude guard] Use trash.', 2, undefined]);
});

test('a denied call that ran all the same is reported, and is no longer shown as blocked', () => {
  const { sim, call } = withGuards([guard()]);
  call('rm a');
  sim.send({ type: 'tool-result', callId: 'a', tool: 'Bash', input: { command: 'rm a' }, text: '', isError: false });
  expect(sim.notices().at(-1)).toContain('ran all the same');
  expect(sim.snapshot().guards.recentHits).toEqual([]);
});

test('a draft that waits is left to the Inbox line, and a failure is a notice', () => {
  const { sim } = withGuards([]);
  const notices = [
    { tone: 'warning', text: 'Discarded.' },
    { tone: 'good', text: 'Guard 1 waits.' },
  ];
  sim.send({ type: 'guards/drafted', notices });
  expect(sim.snapshot().notices.map(({ text }) => text)).toEqual(['Discarded.']);
});
