import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carryMessages, keepEnds } from '../../../src/engine/handoff/content/carried.ts';
import { chainFromTranscript } from '../../../src/engine/handoff/content/gather.ts';
import { estimateTokens } from '../../../src/engine/text/figures.ts';
import { drive, prompt, response, result } from './drive.ts';

const numbered = (texts) => texts.map((text, index) => ({ id: index + 1, text }));

test('only edits that succeeded count as changed files', () => {
  const sim = drive();
  sim.call('Edit', { file_path: '/project/a.ts' });
  sim.call('Edit', { file_path: '/project/b.ts' }, { isError: true });
  sim.call('Read', { file_path: '/project/c.ts' });
  expect(sim.chain().files).toEqual(['/project/a.ts']);
});

test('each check is listed once, with its latest result', () => {
  const sim = drive();
  sim.call('Bash', { command: 'npm test' }, { isError: true, text: '2 failed' });
  sim.call('Bash', { command: 'ls' });
  sim.call('Bash', { command: 'npx tsc', run_in_background: true });
  sim.call('Bash', { command: 'npm test' }, { text: '9 passed' });
  expect(sim.chain().checks).toEqual([{ command: 'npm test', hasPassed: true, output: '9 passed' }]);
});

test("open tasks outlive a clear, apart from the new conversation's own numbers", () => {
  const sim = drive();
  sim.call('TaskCreate', { subject: 'Migrate' }, { text: 'Task #1 created' });
  sim.call('TaskCreate', { subject: 'Document' }, { text: 'Task #2 created' });
  sim.call('TaskUpdate', { taskId: '2', status: 'completed' });
  sim.turn({ tokens: 340_000 });
  expect(sim.write().text).toContain('[pending] Migrate\n[completed] Document');
  sim.clear('session-2');
  sim.call('TaskCreate', { subject: 'Release' }, { text: 'Task #1 created' });
  sim.call('TaskUpdate', { taskId: '1', status: 'in_progress' });
  expect(sim.chain().tasks.map((task) => `${task.status} ${task.subject}`)).toEqual([
    'pending Migrate',
    'in_progress Release',
  ]);
});

test("notifications, our own line and rewound messages are not the user's words", () => {
  const sim = drive();
  sim.turn({ text: 'keep this' });
  sim.turn({ text: 'task done', origin: 'notification' });
  sim.turn({ text: '[ctx-claude handoff] Ship payments' });
  sim.turn({ text: 'taken back' });
  sim.send({ type: 'rewound', droppedPrompts: ['taken back'] });
  expect(sim.chain().messages.map((message) => message.text)).toEqual(['keep this']);
});

test('message 40 of 200 is in the fifth handoff word for word, among long pastes', () => {
  const rule = 'Leave legacy/billing.py alone, whatever happens.';
  const sim = drive();
  let attached = '';
  for (let number = 1; number <= 200; number++) {
    const text = number === 40 ? rule : `Message ${number}: ${'a log line\n'.repeat(number % 3 ? 3 : 900)}`;
    sim.turn({ text, tokens: number % 40 ? 20_000 : 340_000 });
    if (number % 40) continue;
    sim.write();
    attached = sim.clear(`session-${number}`);
    sim.open();
  }
  expect(sim.view().part).toBe(6);
  expect(attached).toContain(`<message-40>\n${rule}\n</message-40>`);
  expect(estimateTokens(attached)).toBeLessThan(26_000);
});

test('what is typed while a stored chain is being read joins it, and does not overwrite it', () => {
  const sim = drive();
  sim.turn({ text: 'stored' });
  const chain = sim.chain();
  sim.take('handoff/save-chain');
  sim.startSession('resume', 'session-9');
  sim.turn({ text: 'early' });
  expect(sim.take('handoff/save-chain')).toEqual([]);
  sim.send({ type: 'handoff/restored', sessionId: 'session-9', chain });
  expect(sim.take('handoff/save-chain')[0].chain.messages.map((message) => message.text)).toEqual(['stored', 'early']);
});

test('a conversation that began without us gets its chain from the transcript', () => {
  const edit = { tool: 'Write', input: { file_path: '/a.ts' }, text: '', isError: false, isAnswered: true };
  const rows = [
    prompt('first'),
    { ...response(''), tools: [edit] },
    result(),
    prompt('<task-notification>x'),
    prompt('second'),
  ];
  expect(chainFromTranscript('id', rows)).toMatchObject({ files: ['/a.ts'], messages: numbered(['first', 'second']) });
});

test('long pastes are trimmed before any short message goes, and a pinned one stays whole', () => {
  const messages = numbered(['short one', 'p '.repeat(10_000), 'q '.repeat(4000), 'short two']);
  messages[2].choice = 'pinned';
  const carried = carryMessages(messages, 3000);
  expect(carried.map((message) => message.text.includes('characters cut'))).toEqual([false, true, false, false]);
});

test('when short messages must go, constraints go last', () => {
  const messages = numbered(['Never touch the schema.', ...Array(100).fill('Thanks, carry on with the next file.')]);
  const carried = carryMessages(messages, 200);
  expect(carried.length).toBeLessThan(20);
  expect(carried[0].text).toBe('Never touch the schema.');
});

test('any messages are carried in order, within the budget but for the pinned and the newest', () => {
  const message = fc.record({
    size: fc.integer({ min: 1, max: 3000 }),
    choice: fc.constantFrom(undefined, undefined, 'pinned', 'dropped'),
  });
  fc.assert(
    fc.property(fc.array(message, { maxLength: 30 }), fc.integer({ min: 200, max: 9000 }), (specs, budget) => {
      const messages = specs.map(({ size, choice }, index) => ({ id: index + 1, text: 'w '.repeat(size), choice }));
      const carried = carryMessages(messages, budget);
      expect(carried.map(({ id }) => id)).toEqual(carried.map(({ id }) => id).sort((a, b) => a - b));
      expect(carried.filter(({ choice }) => choice)).toEqual(messages.filter(({ choice }) => choice === 'pinned'));
      const optional = carried.slice(0, -1).filter(({ choice }) => !choice);
      expect(optional.reduce((sum, { text }) => sum + estimateTokens(text), 0)).toBeLessThanOrEqual(budget);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('a cut never splits a character', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 100, maxLength: 300 }), (text) =>
      keepEnds(text, 90).isWellFormed(),
    ),
    { seed: 4 },
  );
});
