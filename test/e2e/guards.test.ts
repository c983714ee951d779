import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listHits } from '../../src/supervisor/guards/history.ts';
import { guardsFile, listGuards } from '../../src/supervisor/guards/store.ts';
import { addEntry, updateEntry } from '../../src/supervisor/memory/entry/store.ts';
import { launch, programPath, until, useScratch } from '../support/index.ts';
import { workspaceOf } from '../support/workspace.ts';
import { addApproved, launchCaller } from './guards-support.ts';

const noTouch = [
  '--tool',
  'Bash',
  '--mode',
  'deny',
  '--command',
  'touch',
  '--flag=-m',
  '--message',
  'Use plain touch.',
];

const notesServer = `
const reply = (id, result) => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const serverInfo = { name: 'notes', version: '1' };
  if (method === 'initialize') reply(id, { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  else if (method === 'tools/list') reply(id, { tools: [{ name: 'post', inputSchema: { type: 'object' } }] });
  else if (method === 'tools/call') reply(id, { content: [{ type: 'text', text: 'posted' }] });
  else if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32601, message: 'unknown' } }));
});`;

test('a proposed guard does nothing, an approved one stops the call, and each change applies to the next call', async () => {
  const session = await launchCaller();
  await session.run('touch -m earlier');
  await until(() => existsSync(join(session.workspace.dataDir, 'guard-calls.json')));
  expect((await session.ctx('guard', 'add', ...noTouch)).stdout).toMatch(/1 of 1 past call.*touch -m earlier/s);
  await session.waitForPane(/Inbox +1 guard/);
  await session.run('touch -m proposed');
  expect(session.has('proposed')).toBe(true);

  await session.ctx('guard', 'on', '1');
  const denied = await session.run('echo first > first && env A=1 sh -c "touch denied -am"');
  expect(denied).toMatchObject({
    isError: true,
    text: expect.stringMatching(/\[ctx-claude guard\].*Use plain touch/s),
  });
  expect([session.has('first'), session.has('denied')]).toEqual([false, false]);
  await session.waitForPane(/1 on · 1 hit.*blocked {2}touch denied/s);

  await session.run('touch near-miss # not -m\necho "touch -m x"');
  expect(session.has('near-miss')).toBe(true);
  await session.run('touch unchecked; if');
  await session.waitForPane('unchecked');

  await session.ctx('guard', 'mode', '1', 'remind');
  const reminded = await session.run('touch -m reminded');
  expect(session.has('reminded')).toBe(true);
  expect(reminded.newText.match(/Use plain touch/g)).toHaveLength(1);

  await session.ctx('guard', 'off', '1');
  expect((await session.run('touch -m free')).newText).not.toContain('[ctx-claude guard]');
  await session.send('/handoff guard');
  await session.waitForChild(/1\. Use plain touch.*off.*2 hits/);
});

test('guards cover file tools, MCP tools, subagents and very long commands, and outlast a broken file', async () => {
  const scratch = useScratch({ 'server.cjs': notesServer });
  await addApproved(scratch, ...noTouch);
  await addApproved(scratch, ...'--tool Edit,Write --mode deny --match ^generated/ --message Regenerate.'.split(' '));
  await addApproved(
    scratch,
    ...'--tool mcp__notes__* --mode deny --field to --match ^all$ --message Narrow.'.split(' '),
  );
  const mcpServers = { notes: { command: process.execPath, args: ['server.cjs'] } };
  const session = await launchCaller({
    scratch,
    args: ['--mcp-config', JSON.stringify({ mcpServers })],
    script: ({ kind, toolResults }) =>
      kind === 'subagent' && toolResults.length === 0
        ? { tools: [{ name: 'Bash', input: { command: 'touch -m by-subagent' } }] }
        : undefined,
  });
  const write = (path) => session.call('Write', { file_path: join(scratch.project, path), content: 'generated/' });

  expect((await write('generated/a.txt')).text).toContain('Regenerate.');
  await write('docs/generated/a.txt');
  expect([session.has('generated'), session.has('docs/generated/a.txt')]).toEqual([false, true]);
  expect((await session.call('mcp__notes__post', { to: 'all' })).text).toContain('Narrow.');
  expect((await session.call('mcp__notes__post', { to: 'me', text: 'all' })).text).toContain('posted');
  const long = `cat > long <<'EOF'\n${'filler\n'.repeat(3000)}EOF\ntouch -m long`;
  expect((await session.run(long)).text).toContain('Use plain touch.');

  const { path } = guardsFile(session.workspace);
  writeFileSync(path, '{"version": 1, "guards": [');
  await session.waitForPane('guards file unreadable');
  await session.call('Agent', { description: 'Touch', prompt: 'touch a file' });
  expect((await session.waitForRequest('subagent', 2)).toolResults[0].text).toContain('Use plain touch.');
  expect(session.has('by-subagent')).toBe(false);
  await until(async () => (await listHits(session.workspace)).some(({ recent }) => recent.at(-1).isSubagent));
  expect(readFileSync(path, 'utf8')).toBe('{"version": 1, "guards": [');
});

test("a removal asked for from inside the conversation waits for the user's key", async () => {
  const scratch = useScratch();
  await addApproved(scratch, ...noTouch);
  const session = await launchCaller({ scratch });

  expect((await session.run(`"${process.execPath}" "${programPath}" ctx guard drop 1`)).text).toContain('Inbox');
  await session.send('/handoff guard off 1');
  await session.waitForChild('Guard 1 is unchanged');
  expect((await session.run('touch -m early')).isError).toBe(true);

  session.shortcut('m');
  await session.waitFor('turn off 1? Use plain touch');
  session.type('a');
  await session.waitFor('Guard 1 is off.');
  session.type('q');
  await session.waitForPane('none on');
  await session.run('touch -m late');
  expect([session.has('early'), session.has('late')]).toEqual([false, true]);
});

test('a guard drafted from a repeated rule is replayed, and applies once it is approved in the Inbox', async () => {
  const scratch = useScratch();
  const rule = await addEntry(workspaceOf(scratch), { kind: 'rule', title: 'Leave file times alone', count: 2 });
  const draft = { rule: rule.id, tool: 'Bash', mode: 'deny', message: 'Use plain touch.', command: 'touch' };
  const guards = [{ ...draft, flags: ['-m'], bad: ['touch -m a'], good: ['touch a'] }];
  const session = await launchCaller({
    scratch,
    script: ({ system }) => (system.includes('[ctx-claude guard]') ? { json: { guards } } : undefined),
  });

  await session.run('touch -m before');
  await session.send('/handoff guard suggest');
  expect((await session.waitForRequest('completion')).text).toContain('Leave file times alone');
  await session.waitForPane(/Inbox +1 guard/);
  session.shortcut('m');
  await session.waitFor(/It matches 1 of 1 past call.*touch -m before/s);
  session.type('a');
  await session.waitFor('Guard 1 is on.');
  session.type('q');
  await session.waitForPane('1 on');
  expect((await session.run('touch -m after')).text).toContain('Leave file times alone');
  expect(session.has('after')).toBe(false);
});

test('a rule that keeps coming back is drafted from unasked, and a correction with one key', async () => {
  const scratch = useScratch();
  const workspace = workspaceOf(scratch);
  const correction = await addEntry(workspace, { kind: 'memory', type: 'feedback', title: 'Do not make folders' });
  const rule = await addEntry(workspace, { kind: 'rule', title: 'Do not touch files', count: 2 });
  const draft = ({ id, title }, command) => ({
    ...{ rule: id, tool: 'Bash', mode: 'remind', message: title, command },
    ...{ bad: [`${command} a`], good: ['ls'] },
  });
  const guards = [draft(rule, 'touch'), draft(correction, 'mkdir')];
  const session = await launch({
    scratch,
    script: ({ system }) => (system.includes('[ctx-claude guard]') ? { json: { guards } } : undefined),
  });
  await session.waitForPane(/Memory +2/);
  await updateEntry(workspace, rule.id, (entry) => ({ ...entry, count: 3 }));
  await session.waitForPane(/Inbox +1 guard/);
  expect(await listGuards(workspace)).toMatchObject([{ command: 'touch', state: 'proposed' }]);

  session.shortcut('m');
  await session.waitFor('1. Do not touch files');
  session.type('2');
  await session.waitFor('Do not make folders');
  session.type('g');
  await until(async () => (await listGuards(workspace)).length === 2);
  expect((await listGuards(workspace))[1]).toMatchObject({ command: 'mkdir', state: 'proposed' });
  expect(session.api.of('completion')).toHaveLength(2);
});
