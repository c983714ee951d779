import { expect, test } from 'vitest';
import { estimateTokens } from '../../../src/engine/text/figures.ts';
import { drive } from './drive.ts';

test("open tasks outlive a clear, apart from the new conversation's own numbers", () => {
  const sim = drive();
  sim.call('TaskCreate', { subject: 'Migrate' }, { text: 'Task #1 created' });
  sim.call('TaskCreate', { subject: 'Document' }, { text: 'Task #2 created' });
  sim.call('TaskUpdate', { taskId: '2', status: 'completed' });
  sim.turn({ tokens: 340_000 });
  expect(sim.write().text).toContain('[pending] Migrate (#1)\n[completed] Document (#2)');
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
  expect(estimateTokens(attached)).toBeLessThan(28_000);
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

test('each earlier part is one line, with its goal, its date and where to read it', () => {
  const sim = drive();
  sim.send({ type: 'tools-listed', names: ['Recall'] });
  sim.turn({ tokens: 340_000 });
  sim.write('HANDOFF: Draft the schema');
  sim.clear('second-session');
  sim.open();
  sim.turn({ tokens: 340_000 });
  expect(sim.write('HANDOFF: Ship payments').text).toMatch(
    /\n\d{4}-\d\d-\d\d \d\d:\d\d, Recall address session-1: Draft the schema\n.*, Recall address second-session: Ship payments\n<\/earlier-parts>/,
  );
});

test('a rewind has the chain read again from the transcript, and what is sent meanwhile is kept', () => {
  const sim = drive();
  sim.turn({ text: 'kept' });
  const kept = sim.chain();
  sim.turn({ text: 'taken back' });
  sim.call('Write', { file_path: '/project/new.ts' });
  sim.send({ type: 'rewound', droppedPrompts: [], keptRowId: 'row' });
  const [{ sessionId, keptRowId }] = sim.take('handoff/rebuild');
  expect(keptRowId).toBe('row');
  sim.turn({ text: 'instead' });
  sim.send({ type: 'handoff/rebuilt', sessionId, chain: kept, basisMessageId: 2 });
  expect(sim.chain()).toMatchObject({ files: [], messages: [{ text: 'kept' }, { id: 2, text: 'instead' }] });
});
