import { expect, test } from 'vitest';
import { listWork } from '../../../src/supervisor/recall/listing.ts';
import { useHome } from './home.ts';

const summary =
  '<summary>\n10. Decisions. None.\n**11. Next action.** Run the migration.\n12. Open questions.\n</summary>';

test('a chain is one row, a conversation from before us is one, and an empty one is none', async () => {
  const home = useHome();
  home.converse('lone', (file) => {
    file.user('fix the \x1b[31mcart');
    file.tool('Read', { file_path: '/shot.png' }, 'x'.repeat(300_000));
    const usage = { input_tokens: 10, cache_read_input_tokens: 5000 };
    file.add({ type: 'assistant', gitBranch: 'fix/cart', message: { content: 'Fixed.', usage } });
  });
  home.converse('first', ({ user }) => user('start payments'));
  const lastRecordId = await home.storeHandoff('first', 'Ship payments', summary);
  await home.storeChain('first');
  await home.storeChain('second', { id: 'first', part: 2, lastRecordId });
  const second = home.converse('second', ({ user }) => user('[ctx-claude handoff] Ship payments'));
  home.converse('empty', ({ user }) => user('<command-name>/clear</command-name>'));
  expect(await listWork(home.scope)).toMatchObject([
    { sessionId: 'second', goal: 'Ship payments', parts: 2, nextStep: 'Run the migration.', directory: home.project },
    { sessionId: 'lone', goal: 'fix the cart', parts: 1, branch: 'fix/cart', contextTokens: 5010, lastReply: 'Fixed.' },
  ]);

  second.user('do the refunds instead');
  home.write('second.jsonl', second.text());
  expect((await listWork(home.scope))[0]).toMatchObject({ nextStep: undefined, lastPrompt: 'do the refunds instead' });
});
