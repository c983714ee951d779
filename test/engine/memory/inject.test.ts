import { expect, test } from 'vitest';
import { note, stage } from './stage.ts';

test('the opening gets the notes at once, and prompts do not repeat them', () => {
  const sim = stage({ notes: [note('a')] });
  const opening = sim.askOpening();
  expect(sim.askPrompt().answer.context).toBeUndefined();
  expect(sim.applied(opening)).toBe('ALL\n- Title a');
  expect(sim.applied(sim.askPrompt())).toBe('');
});

test('an instruction file that we had not read is taken into account before the opening is answered', () => {
  const sim = stage({ notes: [note('a'), note('b')] });
  const opening = sim.askOpening(['/project/.claude/rules/style.md']);
  expect(sim.effects.at(-1)).toMatchObject({ instructionFiles: [{ path: '/project/.claude/rules/style.md' }] });
  sim.surveyed([note('b')]);
  expect(sim.applied(opening)).toBe('ALL\n- Title b');
});

test('a survey that hangs holds the opening for two seconds, and then it gets what we have', () => {
  const sim = stage({ notes: [note('a')] });
  const opening = sim.askOpening(['/other.md']);
  sim.wait(1999);
  expect(opening.answer).toBeUndefined();
  sim.wait(1);
  expect(sim.applied(opening)).toBe('ALL\n- Title a');
});

test('an opening that went out before the entries were read is built again for the first prompt', () => {
  const sim = stage({ notes: [note('a')], isSurveyed: false });
  sim.askOpening();
  sim.wait(2000);
  const prompt = sim.askPrompt();
  sim.surveyed();
  expect(prompt.answer).toEqual({ reopens: true });
  expect(sim.applied(sim.askOpening())).toBe('ALL\n- Title a');
});

test.each([true, false])(
  'an opening that Claude Code gave up on is asked for again at the first prompt (we heard it: %s)',
  (wasHeard) => {
    const sim = stage({ notes: [note('a')] });
    if (wasHeard) sim.askOpening();
    expect(sim.askPrompt().answer).toEqual({ reopens: true });
    expect(sim.applied(sim.askOpening())).toBe('ALL\n- Title a');
    expect(sim.askPrompt().answer).toEqual({});
  },
);

test('the first prompt waits briefly for what an earlier launch taught', () => {
  const sim = stage({ overview: { hasLeftovers: true } });
  const opening = sim.askOpening();
  sim.wait(2000);
  expect(sim.applied(opening)).toBe('');
  const prompt = sim.askPrompt();
  sim.runEnded();
  sim.send({ type: 'memory/memo-loaded', memo: undefined });
  sim.surveyed([note('a')]);
  expect(prompt.answer).toEqual({ reopens: true });
  expect(sim.applied(sim.askOpening())).toBe('ALL\n- Title a');
});

test('if that takes longer the user waits only once, and it rides on a tool result of the main conversation', () => {
  const sim = stage({ overview: { hasLeftovers: true } });
  const prompt = sim.askPrompt();
  sim.wait(2000);
  expect(sim.applied(prompt) + sim.applied(sim.askOpening()) + sim.applied(sim.askPrompt())).toBe('');
  sim.runEnded();
  sim.surveyed([note('a')]);
  expect(sim.applied(sim.askToolResult({ agentId: 'helper' }))).toBe('');
  const [first, beside] = [sim.askToolResult(), sim.askToolResult({ input: { other: 1 } })];
  expect([sim.applied(first), sim.applied(beside)]).toEqual(['ALL\n- Title a', '']);
});

test('a running conversation is told once of what was added, reworded or withdrawn', () => {
  const sim = stage({ notes: [note('a'), note('b'), note('c')] });
  sim.applied(sim.askOpening());
  sim.turn();
  sim.surveyed([note('a'), note('b', 'Reworded'), note('d')]);
  expect(sim.applied(sim.askPrompt())).toMatch(
    /^\[ctx-claude notes\].*\nNew or reworded:\n- Reworded\n- Title d\nNo longer in force:\n- Title c$/,
  );
  expect(sim.applied(sim.askPrompt())).toBe('');
});

test.each([true, false])(
  'notes that never reached the model go with the next prompt (the opening was asked: %s)',
  (wasAsked) => {
    const sim = stage({ notes: [note('a')] });
    if (wasAsked) sim.askOpening();
    sim.turn();
    expect(sim.applied(sim.askPrompt())).toBe('ALL\n- Title a');
  },
);

test('news on a prompt that another hook dropped goes with the next', () => {
  const sim = stage();
  sim.applied(sim.askOpening());
  sim.turn();
  sim.surveyed([note('a')]);
  sim.askPrompt();
  expect(sim.applied(sim.askPrompt())).toBe('ALL\n- Title a');
});

test('after a clear the news is left to the new opening', () => {
  const sim = stage();
  sim.applied(sim.askOpening());
  sim.turn();
  sim.surveyed([note('a')]);
  sim.send({ type: 'session-ended', reason: 'clear' });
  expect(sim.applied(sim.askPrompt())).toBe('');
});

test('after a compaction the news is left to the new opening, and if none comes it is not lost', () => {
  const sim = stage();
  sim.applied(sim.askOpening());
  sim.turn();
  sim.surveyed([note('a')]);
  sim.send({ type: 'compacting', trigger: 'user', rows: [] });
  expect(sim.applied(sim.askPrompt())).toBe('');
  sim.endTurn();
  expect(sim.applied(sim.askPrompt())).toBe('ALL\n- Title a');
});

test('what a conversation was told is saved when it changes, and after a resume only the difference is said', () => {
  const sim = stage({ notes: [note('a'), note('b')] });
  sim.applied(sim.askOpening());
  sim.turn();
  sim.turn();
  const [saved, ...others] = sim.take('memory/save-given');
  expect(others).toEqual([]);

  const later = stage({ notes: [note('a'), note('c')] });
  later.applied(later.askOpening());
  later.startSession('resume');
  later.send({ ...saved, type: 'memory/given-loaded' });
  expect(later.applied(later.askPrompt())).toMatch(/reworded:\n- Title c\nNo longer in force:\n- Title b$/);
});

test('a broken file is reported once', () => {
  const sim = stage();
  sim.surveyed([], { problems: ['a.md is damaged'] });
  sim.surveyed([], { problems: ['a.md is damaged'] });
  expect(sim.notices().filter((text) => text.includes('Cannot read 1 memory file'))).toHaveLength(1);
  expect(sim.command('').reply).toContain('a.md is damaged');
});
