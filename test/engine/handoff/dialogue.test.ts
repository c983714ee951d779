import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carryMessages, carryReplies, keepEnds } from '../../../src/engine/handoff/content/carried.ts';
import { estimateTokens } from '../../../src/engine/text/figures.ts';
import { recorder, refusal } from './recorder.ts';

const numbered = (texts) => texts.map((text, index) => ({ id: index + 1, text }));

test('words typed in a dialog are carried with what they answered', () => {
  const chain = recorder();
  chain.prompt('Pack the order');
  const questions = [{ question: 'Which crate?', options: [{ label: 'Steel', description: 'Strong' }] }];
  chain.call('AskUserQuestion', { questions }, 'The user answered: "Which crate?"="Never use wooden crates".');
  chain.fail('make lids', `${refusal} To tell you how to proceed, the user said:\nNo nails`);
  chain.prompt('Mind the paint', { isQueued: true, approved: { tool: 'Bash', input: { command: 'make seal' } } });
  chain.prompt('<channel source="chat">Ship by sea</channel>', { origin: 'channel' });
  expect(chain.section('user-messages').split('\n').slice(1).join('\n')).toBe(`<message-1>
Pack the order
</message-1>
<message-2>
[typed in answer to: Which crate? (options: Steel)]
Never use wooden crates
</message-2>
<message-3>
[typed on refusing Bash: make lids]
No nails
</message-3>
<message-4>
[typed in answer to: Do you approve Bash: make seal? (approved)]
Mind the paint
</message-4>
<message-5>
[sent through a channel]
<channel source="chat">Ship by sea</channel>
</message-5>`);
});

test('each reply names the message that it answers, also while another waits in the queue', () => {
  const chain = recorder();
  chain.prompt('What are my options?');
  chain.prompt('And the price?', { isQueued: true });
  chain.answer('A or B.');
  chain.answer('Ten.');
  chain.prompt('<task-notification>done</task-notification>', { origin: 'notification' });
  chain.answer('The build ended.');
  chain.prompt('Thanks');
  chain.answer('Welcome.');
  expect(chain.section('claude-replies')).toContain(
    '<reply-to-message-1>\nA or B.\n</reply-to-message-1>\n<reply-to-message-2>\nTen.\n</reply-to-message-2>\n<reply-after-message-2>\nThe build ended.\n</reply-after-message-2>\n<reply-to-message-3>',
  );
  expect(chain.section('last-reply')).toBe('Welcome.');
});

test('over their budget, remarks between tool calls go first, and then the oldest replies', () => {
  const replies = ['old', 'finding', 'aside', 'last'].map((word) => ({
    text: word.padEnd(400),
    isAside: word === 'aside',
  }));
  const carried = (budget) => carryReplies(replies, budget).map(({ text }) => text.trim());
  expect(carried(250)).toEqual(['old', 'finding', 'last']);
  expect(carried(120)).toEqual(['finding', 'last']);
});

test("long replies take nothing from the user's budget", () => {
  const chain = recorder();
  for (let number = 1; number <= 60; number++) {
    chain.prompt(`Question ${number}`);
    chain.answer(`Answer ${number}. ${'More words. '.repeat(400)}`);
  }
  expect(chain.section('user-messages').match(/Question \d+/g)).toHaveLength(60);
  expect(chain.section('claude-replies')).toMatch(/left out[\s\S]*Answer 59\./);
  expect(estimateTokens(chain.text())).toBeLessThan(9000);
});

test.each([
  ['alone', []],
  ['with a message queued after it', [['Also hurry', { isQueued: true }]]],
  ['after a go-ahead', [['go on']]],
])('a request of 40 requirements stays whole after 650 short messages, %s', (_case, later) => {
  const chain = recorder();
  for (let number = 0; number < 650; number++) chain.prompt(`Old message ${number}: do not skip the small thing here.`);
  const request = Array.from({ length: 40 }, (_, index) => `${index}. ${'The crate must hold. '.repeat(8)}`).join('\n');
  chain.prompt(request);
  for (const [text, details] of later) chain.prompt(text, details);
  expect(chain.text()).toContain(request);
});

test('a request that is larger than the whole budget stays whole, and leaves room for the others', () => {
  const chain = recorder();
  chain.prompt('Never touch the schema.');
  const request = 'requirement '.repeat(6000);
  chain.prompt(request);
  expect(chain.text()).toContain(request);
  expect(chain.text()).toContain('Never touch the schema.');
});

test('a chain of 426 long pastes stays small, with the newest and the pinned whole', () => {
  const chain = recorder();
  const paste = (number) => `Paste ${number} ${'記錄 line\n'.repeat(5000)}`;
  chain.prompt(paste(1));
  chain.choose(1, 'pinned');
  for (let number = 2; number <= 426; number++) chain.prompt(paste(number));
  const { messages, forgottenMessages } = chain.now();
  expect(Buffer.byteLength(JSON.stringify(chain.now()))).toBeLessThan(2_000_000);
  expect([messages[0].text, messages.at(-1).text]).toEqual([paste(1), paste(426)]);
  expect(messages.length + forgottenMessages).toBe(426);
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
