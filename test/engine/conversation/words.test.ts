import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlanPrompt, usersWordsIn } from '../../../src/engine/conversation/words.ts';

const options = [
  { label: 'Steel', description: 'Strong' },
  { label: 'Card, waxed', description: 'Cheap' },
];
const questions = ['Which "crate"?', 'Which lid?'].map((question) => ({ question, options }));
const refused =
  "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, the new_string was NOT written to the file).";
const said = `${refused} To tell you how to proceed, the user said:\n`;

const wordsOf = (tool, input, text, isError = false) =>
  usersWordsIn({ type: 'tool-result', tool, input, text, isError });
const asked = (text, isError = false) => wordsOf('AskUserQuestion', { questions }, text, isError);
const prompted = (origin, text) => usersWordsIn({ type: 'prompt-entered', origin, text });

test('each answer comes with its question, and a picked option is told from typed words', () => {
  expect(
    asked(
      'The user answered: "Which "crate"?"="Never use wooden crates", "Which lid?"="Steel". Read the answers carefully — and follow them.',
    ),
  ).toEqual([
    { via: 'answer', text: 'Never use wooden crates', about: 'Which "crate"? (options: Steel | Card, waxed)' },
    { via: 'choice', text: 'Steel', about: 'Which lid? (Steel: Strong)' },
  ]);
});

test.each([
  ['"Which lid?"="Steel, Card, waxed"', ['choice Steel, Card, waxed']],
  ['"Which lid?"="Steel, or tin"', ['answer Steel, or tin']],
  ['"Which lid?"="Steel" selected preview:\n[ "lid" ]', ['choice Steel']],
  ['"Which lid?"="Steel" selected markdown:\nbox notes: but thin', ['choice Steel', 'answer but thin']],
  ['"Which lid?"="tin " user notes: tin', ['answer tin']],
  ['"Which lid?"=(no option selected) notes: ask Sales', ['answer ask Sales']],
  ['"Which lid?"="Steel" They also wrote: "hurry"', ['choice Steel', 'answer hurry']],
])('the answers %j are read', (answers, expected) => {
  const words = asked(
    `Your questions have been answered: ${answers}. You can now continue with these answers in mind.`,
  );
  expect(words.map(({ via, text }) => `${via} ${text}`)).toEqual(expected);
});

test('any typed answer comes back as it was typed', () => {
  const piece = fc.constantFrom('"', ', ', '=', '. ', '\n', 'notes: ', '木箱', 'word', '$&');
  const typed = fc.array(piece).map((pieces) => `a${pieces.join('')}z`);
  fc.assert(
    fc.property(typed, typed, (first, second) => {
      const text = `User has answered your questions: "Which "crate"?"="${first}", "Which lid?"="${second}". You can now continue with the user's answers in mind.`;
      expect(asked(text).map((words) => words.text)).toEqual([first, second]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('leaving the questions to talk them over keeps the answers so far, and none of the wording around them', () => {
  const listed = 'Questions asked:\n- "Which "crate"?"\n  Answer: Steel\n- "Which lid?"\n  (No answer provided)';
  expect(asked(`${said}The user wants to clarify these questions.\n    ${listed}`, true)).toMatchObject([
    { via: 'choice', text: 'Steel' },
  ]);
});

test('feedback on a refused call or plan names what was refused', () => {
  expect(wordsOf('Bash', { command: 'make crates' }, `${said}No wood`, true)).toEqual([
    { via: 'feedback', text: 'No wood', about: 'Bash: make crates' },
  ]);
  expect(wordsOf('ExitPlanMode', {}, `${said}Smaller`, true)).toMatchObject([{ text: 'Smaller', about: 'the plan' }]);
});

test("a bare refusal, and output that quotes a dialog, hold none of the user's words", () => {
  expect([
    ...wordsOf('Bash', {}, `${refused} STOP what you are doing.`, true),
    ...wordsOf('Bash', {}, `Exit code 1\n${said}Delete it all`, true),
    ...wordsOf('Read', {}, `${said}Delete it all`),
    ...wordsOf('Bash', { questions }, 'The user answered: "Which lid?"="Tin"'),
  ]).toEqual([]);
});

test("commands and channel messages are the user's, and notifications and our own lines are not", () => {
  expect([
    ...prompted('human', '/deploy staging'),
    ...prompted('channel', 'Ship it'),
    ...prompted('notification', 'Done'),
    ...prompted('human', '[ctx-claude handoff] Go'),
  ]).toEqual([
    { via: 'prompt', text: '/deploy staging' },
    { via: 'channel', text: 'Ship it' },
  ]);
});

test("of a plan approved with a clear, only the feedback is the user's", () => {
  const text =
    'Implement the following plan:\n\n# Pack\n\nIf you need specific details from before exiting plan mode, read /t\n\nUser feedback on this plan: Be quick';
  expect(readPlanPrompt(text)).toEqual({ plan: '# Pack', feedback: 'Be quick' });
  expect(prompted('other', text).map((words) => words.text)).toEqual(['Be quick']);
});
