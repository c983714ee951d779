import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findPieces } from '../../../src/app/commands/resume/pieces.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { readRecord, updateRecord } from '../../../src/supervisor/handoff/records.ts';
import { findLeftOff, storeHandoff } from '../../../src/supervisor/resume/jobs.ts';
import { handoffOptions } from '../../../src/supervisor/resume/options.ts';
import { saveTerminal } from '../../../src/supervisor/terminals/store.ts';
import { folderNameOf } from '../../../src/supervisor/transcript/folders.ts';
import { writeRows } from '../../engine/transcript/rows.ts';
import { useHome } from '../recall/home.ts';

afterEach(() => vi.unstubAllEnvs());

function useProject() {
  const home = useHome();
  mkdirSync(join(home.project, '.git'));
  writeFileSync(join(home.project, '.git/HEAD'), 'ref: refs/heads/main\n');
  const transcriptPath = join(home.scope.projects, folderNameOf(home.project), 'blank.jsonl');
  const workspace = { ...home.workspace, worktree: home.project };
  return { ...home, asker: { workspace, transcriptPath, ...handoffOptions(defaultSettings) } };
}

const exchange =
  (prompt, usage = { input_tokens: 5000 }) =>
  (file) => {
    file.user(prompt);
    file.reply(`Done: ${prompt}`).message.usage = usage;
  };
const large = { input_tokens: 212_000 };

test("the last work is the user's own, of this branch and folder, by when it was worked on", async () => {
  const home = useProject();
  const older = home.converse('older', exchange('Older work'));
  home.converse('wanted', exchange('Port the parser'));
  home.converse('side', exchange('On another branch'), { gitBranch: 'side' });
  home.converse('hook', exchange('Write a commit message'), { entrypoint: 'sdk-cli' });
  home.converse('below', exchange('In another folder'), { cwd: join(home.project, 'web') });
  utimesSync(older.path, new Date(), new Date());
  expect(await findLeftOff(home.asker)).toMatchObject({
    sessionId: 'wanted',
    goal: 'Port the parser',
    handoff: undefined,
  });

  await saveTerminal(home.workspace, { pid: process.ppid, sessionId: 'wanted', directory: '/', state: 'idle' });
  expect(await findLeftOff(home.asker)).toBeUndefined();
});

test.each([
  ['ephemeral_5m_input_tokens', true],
  ['ephemeral_1h_input_tokens', false],
  ['a_field_of_a_later_release', false],
])('twenty minutes after a request with %s, a handoff is offered: %s', async (field, isOffered) => {
  const home = useProject();
  const file = writeRows({ startMs: Date.now() - 20 * 60_000, cwd: home.project });
  exchange('Port the parser', { ...large, cache_creation: { [field]: 900 } })(file);
  home.write('recent.jsonl', file.text());
  const { handoff, contextTokens } = await findLeftOff(home.asker);
  expect({ contextTokens, isOffered: handoff !== undefined }).toEqual({ contextTokens: 212_000, isOffered });
});

test('an away summary is used while it covers the whole conversation, and after that only as an older summary', async () => {
  const home = useProject();
  home.converse('old', exchange('Port the parser', large));
  const awayId = await home.storeHandoff('old', 'Port it', 'Intro\n\n<summary>\nLexer is done.\n</summary>\n\nREST');
  await updateRecord(home.workspace, awayId, (record) => ({ ...record, kind: 'away', state: 'undelivered' }));
  expect((await findLeftOff(home.asker)).handoff).toMatchObject({ awayId });
  expect(await storeHandoff(home.asker, 'old')).toBe(awayId);

  home.converse('old', exchange('Now @/etc/hosts with password=hunter2hunter2', large));
  const { handoff } = await findLeftOff(home.asker);
  expect(handoff.awayId).toBeUndefined();
  const { text, goal } = await readRecord(home.workspace, await storeHandoff(home.asker, 'old'));
  expect(text).toMatch(/from an earlier point[\s\S]*<summary>\nLexer is done.\n<\/summary>[\s\S]*Done: Now/);
  expect(text).not.toMatch(/REST|hunter2/);
  expect(goal).not.toContain('@');
});

test('a conversation that was deleted since it was offered has no handoff, and says so', async () => {
  await expect(storeHandoff(useProject().asker, 'gone')).rejects.toThrow('has been deleted');
});

test('words from an early part find the newest part, even when the early one was opened since', async () => {
  const home = useProject();
  const early = home.converse('part-1', exchange('Why does the zebra test fail?'));
  home.converse('part-2', exchange('Carry on'));
  home.converse('other', exchange('Something else'), { cwd: join(home.project, 'removed') });
  await home.storeChain('part-1');
  await home.storeChain('part-2', { id: 'part-1', part: 2 });
  utimesSync(early.path, new Date(), new Date());
  vi.stubEnv('CTX_CLAUDE_HOME', home.workspace.userDataDir);
  expect(await findPieces(home.scope, 'ZEBRA')).toMatchObject([{ sessionId: 'part-2', parts: 2, isFolderGone: false }]);
  expect(await findPieces(home.scope, 'else')).toMatchObject([{ sessionId: 'other', isFolderGone: true }]);
  expect(await findPieces({ ...home.scope, kind: 'chain', sessionId: 'part-2' }, 'else')).toEqual([]);
});
