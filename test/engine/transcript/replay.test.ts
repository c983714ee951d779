import { expect, test } from 'vitest';
import { play } from '../../../scripts/replay/play.ts';
import { readTranscript } from '../../../src/engine/transcript/reader.ts';
import { writeRows } from './rows.ts';

test('the replay gives the record at each compaction and at the end, and the nudges between', () => {
  const file = writeRows();
  file.user('round the total');
  file.tool('Edit', { file_path: '/project/src/cart.ts', old_string: 'total', new_string: 'round(total)' }, 'Updated.');
  file.reply('Done, the bug is fixed.');
  file.compact(1);
  file.user('now the tax');
  expect(play('one', readTranscript(file.lines()).entries)).toMatchObject([
    { type: 'nudge', kind: 'unchecked' },
    { type: 'record', moment: 'compaction', text: expect.stringMatching(/round the total[\s\S]*src\/cart\.ts/) },
    { type: 'record', moment: 'end', text: expect.stringMatching(/round the total[\s\S]*now the tax/) },
  ]);
});
