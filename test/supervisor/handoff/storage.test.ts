import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newChain } from '../../../src/engine/handoff/content/chain.ts';
import { recordId } from '../../../src/engine/handoff/content/record.ts';
import { readChain, saveChain, saveChainSync } from '../../../src/supervisor/handoff/chains.ts';
import { chainsFolder, recordsFolder } from '../../../src/supervisor/handoff/folders.ts';
import { describePlace } from '../../../src/supervisor/handoff/place.ts';
import { listRecords, readRecord, saveRecord, settleRecord } from '../../../src/supervisor/handoff/records.ts';
import { useScratch } from '../../support/index.ts';
import { workspaceOf } from '../../support/workspace.ts';

function useWorkspace() {
  const scratch = useScratch();
  return workspaceOf(scratch);
}

function recordOf(number, details = {}) {
  const createdMs = Date.now() - 1_000_000 + number * 1000;
  const id = recordId(createdMs, 'abcd');
  const words = { goal: 'Goal', lastReply: '', text: 'Text' };
  return {
    id,
    kind: 'forced',
    state: 'undelivered',
    createdMs,
    sessionId: 's',
    folder: '/p',
    pid: 1,
    chain: newChain('c'),
    ...words,
    ...details,
  };
}

test('a record is private, and every part of it is redacted', async () => {
  const workspace = useWorkspace();
  const secret = `AKIA${'Q7'.repeat(8)}`;
  const chain = { ...newChain('c'), messages: [{ id: 1, text: secret }] };
  const record = recordOf(1, { goal: secret, lastReply: secret, text: secret, chain });
  await saveRecord(workspace, record);
  const path = join(recordsFolder(workspace), `${record.id}.json`);
  expect(readFileSync(path, 'utf8')).not.toContain(secret);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await readRecord(workspace, record.id)).toMatchObject({ id: record.id, text: '[redacted]' });
});

test("delivering a handoff supersedes its chain's earlier ones and prunes the oldest, and spares another chain's", async () => {
  const workspace = useWorkspace();
  const other = recordOf(0, { chain: newChain('other') });
  const records = Array.from({ length: 55 }, (_, index) =>
    recordOf(index + 1, index < 53 ? { state: 'delivered' } : {}),
  );
  for (const record of [other, ...records]) await saveRecord(workspace, record);
  await settleRecord(workspace, records[54].id, 'delivered');
  const { records: kept } = await listRecords(workspace);
  expect(kept.slice(0, 2).map((record) => record.state)).toEqual(['delivered', 'superseded']);
  expect(kept.map((record) => record.id)).not.toContain(records[0].id);
  expect(kept.at(-1)).toMatchObject({ id: other.id, state: 'undelivered' });
});

test.each(['{"version": 1, "id"', '{"version": 2}', '{"version": 1}'])(
  'a file holding %s is reported and kept',
  async (content) => {
    const workspace = useWorkspace();
    const [broken, whole] = [recordOf(1), recordOf(2)];
    for (const record of [broken, whole]) await saveRecord(workspace, record);
    await saveChain(workspace, 's', newChain('c'));
    const paths = [join(recordsFolder(workspace), `${broken.id}.json`), join(chainsFolder(workspace), 's.json')];
    for (const path of paths) writeFileSync(path, content);

    await settleRecord(workspace, whole.id, 'delivered');
    expect(await listRecords(workspace)).toMatchObject({
      records: [{ id: whole.id }],
      problems: [expect.stringContaining(paths[0])],
    });
    await expect(readChain(workspace, 's')).rejects.toThrow(paths[1]);
    await expect(saveChain(workspace, 's', newChain('c'))).rejects.toThrow(paths[1]);
    expect(() => saveChainSync(workspace, 's', newChain('c'))).toThrow(paths[1]);
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual([content, content]);
  },
);

test('the place is the branch, the dirty files and the goal that is still open', async () => {
  const scratch = useScratch();
  scratch.write('付款.txt', '');
  const status = (condition, met) => JSON.stringify({ attachment: { type: 'goal_status', condition, met } });
  const transcript = join(scratch.root, 'transcript.jsonl');
  scratch.write(transcript, [status('first', false), status('first', true), status('second', false)].join('\n'));
  expect(await describePlace(scratch.project, transcript, newChain(''))).toMatchObject({
    branch: 'main',
    dirtyFiles: ['?? 付款.txt'],
    activeGoal: 'second',
  });
  scratch.write(transcript, [status('first', false), status('first', true)].join('\n'));
  expect((await describePlace(scratch.project, transcript, newChain(''))).activeGoal).toBeUndefined();
});

test('outside a repository, and without a transcript, the place is the directory alone', async () => {
  const { home } = useScratch();
  expect(await describePlace(home, join(home, 'missing'), newChain(''))).toMatchObject({
    directory: home,
    branch: undefined,
    dirtyFiles: [],
  });
});
