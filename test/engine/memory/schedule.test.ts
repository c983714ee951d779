import { expect, test } from 'vitest';
import { stage } from './stage.ts';

test('500 tool calls in ten turns cause a request only every notes.every messages', () => {
  const sim = stage({ settings: { 'notes.every': 4 } });
  const triggers = [];
  for (let turn = 0; turn < 10; turn++) {
    sim.startTurn();
    for (let call = 0; call < 50; call++) sim.askToolResult({ input: { turn, call } });
    sim.endTurn();
    triggers.push(sim.triggers().length);
    if (triggers.at(-1)) sim.runEnded();
  }
  expect(triggers).toEqual([0, 0, 0, 1, 0, 0, 0, 1, 0, 0]);
});

test("only the user's own words are recorded as theirs, and a subagent's calls are not recorded", () => {
  const sim = stage();
  sim.startTurn('A task finished', 'notification');
  sim.startTurn('[ctx-claude handoff] Carry on');
  sim.askToolResult({ agentId: 'helper' });
  sim.turn({ text: 'Mine', reply: 'Yours' });
  expect(sim.take('memory/record').map(({ happening }) => happening)).toEqual([
    { role: 'user', text: 'Mine' },
    { role: 'assistant', text: 'Yours' },
  ]);
});

test('idleness and a handoff each read what is new, and nothing otherwise', () => {
  const sim = stage();
  sim.turn({ text: '[ctx-claude handoff] Carry on' });
  sim.send({ type: 'idle/began' });
  sim.turn();
  sim.send({ type: 'handoff/started', kind: 'preview' });
  expect(sim.triggers()).toEqual([]);
  sim.send({ type: 'idle/began' });
  sim.runEnded();
  sim.send({ type: 'handoff/started', kind: 'away' });
  expect(sim.triggers()).toEqual(['idle']);
});

test('the run before a handoff queues behind one that is under way', () => {
  const sim = stage({ settings: { 'notes.every': 1 } });
  sim.turn();
  sim.turn();
  sim.send({ type: 'handoff/started', kind: 'automatic' });
  expect(sim.triggers()).toEqual(['messages']);
  sim.runEnded();
  expect(sim.triggers()).toEqual(['handoff']);
});

test('a failed run is reported, is not retried at every turn, and is still due when idle', () => {
  const sim = stage({ settings: { 'notes.every': 2 } });
  sim.turn();
  sim.turn();
  sim.triggers();
  sim.runEnded({ conversations: 0, failure: { reason: 'api-error', status: 529 } });
  expect(sim.notices().at(-1)).toBe('Notes not updated: API error 529');
  sim.send({ type: 'idle/began' });
  sim.runEnded({ conversations: 0, failure: { reason: 'timeout' } });
  sim.turn();
  expect(sim.triggers()).toEqual(['idle']);
});

test.each([
  ['notes.auto is off', { settings: { 'notes.auto': false, 'notes.every': 1 }, overview: { hasLeftovers: true } }],
  [
    'the workspace is the home folder',
    { settings: { 'notes.every': 1 }, overview: { hasLeftovers: true, isHomeFolder: true } },
  ],
])('when %s, only asking starts a run', (_, options) => {
  const sim = stage(options);
  sim.turn();
  sim.send({ type: 'idle/began' });
  sim.command('distill');
  expect(sim.triggers()).toEqual(['asked']);
});

test('nothing is read automatically while paused', () => {
  const sim = stage({ settings: { 'notes.every': 1 } });
  sim.press('pause');
  sim.turn();
  expect(sim.triggers()).toEqual([]);
});

test('what an earlier launch left is read once, when Claude Code has connected', () => {
  const sim = stage({ connect: false, overview: { hasLeftovers: true } });
  expect(sim.triggers()).toEqual([]);
  sim.send({ type: 'hello', version: '2.1.358', cwd: '/project', plugins: [] });
  sim.runEnded({ failure: { reason: 'timeout' } });
  sim.surveyed();
  expect(sim.triggers()).toEqual(['leftover']);
});

test('/handoff distill switches the setting, explains itself, and says what came of a run', () => {
  const sim = stage();
  sim.command('distill OFF');
  expect(sim.take('save-settings')).toMatchObject([{ values: { 'notes.auto': false } }]);
  expect(sim.command('distill maybe').reply[0]).toContain('on or off');
  sim.command('distill');
  sim.runEnded({ tally: { added: 2, waiting: 1 }, rejected: 1 });
  expect(sim.command('').reply).toContain('0s ago: Notes: 2 new, 1 to review, 1 invalid');
});

test('a correction is read when its turn ends, and those made during that run share the next', () => {
  const sim = stage();
  sim.turn({ text: 'Add a date library' });
  sim.startTurn('No, never install with npm');
  expect([sim.triggers(), sim.snapshot().memory.schedule]).toEqual([[], 'due']);
  sim.endTurn({ reason: 'aborted' });
  sim.turn({ text: 'Always write tests first' });
  sim.turn({ text: '以後一律用中文回答' });
  expect(sim.triggers()).toEqual(['correction']);
  sim.runEnded();
  sim.runEnded();
  sim.turn({ text: 'Thanks' });
  expect(sim.triggers()).toEqual(['correction']);
});

test("what is typed on refusing a call is the user's, also in a subagent, and brings the run forward", () => {
  const sim = stage();
  sim.startTurn('Pack the order');
  const text =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nCardboard, please";
  sim.askToolResult({ tool: 'Bash', input: { command: 'pack' }, text, isError: true, agentId: 'helper' });
  sim.endTurn();
  expect(sim.take('memory/record')[1].happening).toMatchObject({ role: 'user', text: 'Cardboard, please' });
  expect(sim.triggers()).toEqual(['correction']);
});

test('what a search of old conversations finds is never recorded', () => {
  const sim = stage();
  sim.askToolResult({ tool: 'Recall', input: { query: 'npm' }, text: 'user: never use npm' });
  sim.askToolResult({ tool: 'Bash', input: { command: 'ctx-claude ctx search npm' }, text: 'user: never use npm' });
  expect(sim.take('memory/record')).toEqual([]);
});

test('where Claude Code keeps no history, nothing of the conversation is recorded', () => {
  const sim = stage();
  sim.send({ ...sim.state().conversation, type: 'surveyed', keepsHistory: false });
  sim.turn({ text: 'Never use npm' });
  expect([sim.take('memory/record'), sim.triggers(), sim.snapshot().memory.schedule]).toEqual([[], [], 'no-history']);
});
