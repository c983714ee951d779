import { expect, test } from 'vitest';
import { appTextFor } from '../../../../src/app/messages/table.ts';
import { handoffDocument } from '../../../../src/app/review/sources/handoffs/document.ts';
import { newChain } from '../../../../src/engine/handoff/content/chain.ts';
import { composeHandoff } from '../../../../src/engine/handoff/content/compose.ts';

test('a handoff reads as headings and text, with checks coloured and the transcript kept for those who ask', () => {
  const chain = {
    ...newChain('one'),
    messages: [{ id: 1, text: 'Keep this:\n<div>' }],
    checks: [{ command: 'npm test', outcome: 'failed', hasPassed: false, output: 'passed: none' }],
  };
  const facts = {
    chain,
    sessionId: 'one',
    transcriptPath: '/t.jsonl',
    lastReply: '',
    messageBudgetTokens: 8000,
    atMs: 0,
  };
  const handoff = composeHandoff({ text: 'HANDOFF: Mend the cart\n## Next' }, facts, {
    directory: '/project',
    dirtyFiles: [],
  });
  const lines = handoffDocument(`${handoff}\nAdded by hand.`, appTextFor('en')).map(
    ({ text, style = '' }) => `${style}|${text}`,
  );

  expect(lines.slice(0, 4)).toEqual(['heading|Mend the cart', '|', 'heading|Summary', 'heading|Next']);
  expect(lines.join('\n')).toContain('heading|What you wrote\n|\nmuted|Message 1\n|Keep this:\n|<div>');
  expect(lines.join('\n')).toContain('heading|Checks\nerror|FAILED: npm test\nmuted|    passed: none');
  expect(lines.slice(-2)).toEqual(['path|transcript /t.jsonl', '|Added by hand.']);
  expect(lines.filter((line) => line.includes('<'))).toEqual(['|<div>']);
});
