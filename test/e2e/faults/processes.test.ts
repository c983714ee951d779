import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { descendantsOf, held, isRunning, until, useScratch } from '../../support/index.ts';
import { socketFolderOf } from '../../support/processes.ts';
import { bash, converse, gate, occurrences } from '../handoff/setup.ts';

async function killSupervisor(session) {
  const others = descendantsOf(session.pid);
  process.kill(session.pid, 'SIGKILL');
  await session.exited();
  await until(() => !others.some(isRunning), { what: 'Claude Code to end with its terminal' });
}

async function expectResend(scratch) {
  const next = await converse({ scratch, firstMessage: '' });
  await next.waitForNotice('A handoff was never delivered');
  await next.send('/handoff resend');
  const { text } = await next.opened();
  expect(occurrences(text, 'SUMMARY-BODY')).toBe(1);
  expect(text).toContain('<message-1>\nFIRST-WORDS');
  await next.waitForRecord((record) => record.state === 'delivered');
}

test('killed while the summary is written, nothing was cleared and the conversation resumes whole', async () => {
  const scratch = useScratch();
  const session = await converse({ scratch, holdsSummary: true });
  await session.say('fill it up');
  await session.waitForRequest('fork');
  // Claude Code writes its transcript a moment after the turn.
  await until(() => transcripts(scratch).includes('Shall I take A or B?'));
  await killSupervisor(session);

  const next = await converse({ scratch, args: ['--continue'], firstMessage: '', settings: { 'handoff.auto': false } });
  await next.send('/handoff resend');
  await next.waitForChild('No handoff in this folder is waiting');
  expect((await next.say('back again')).text).toMatch(/OLD-REPLY[\s\S]*A or B/);
});

test('killed while the handoff waits for a pause, it is resent after a restart', async () => {
  const scratch = useScratch();
  const session = await converse({ scratch });
  await session.send('/config');
  await session.waitForChild('Auto-compact');
  session.shortcut('h');
  await session.waitForNotice('ready, waiting for a pause');
  await killSupervisor(session);
  await expectResend(scratch);
});

test.each(['SessionEnd', 'SessionStart'])(
  'killed at the %s of the clear, the handoff is resent after a restart',
  async (event) => {
    const clearing = gate(event);
    const session = await converse(clearing.options);
    session.shortcut('h');
    await clearing.reached();
    clearing.open();
    await killSupervisor(session);
    await expectResend(clearing.options.scratch);
  },
);

test('killed before the first request is answered, the handoff is resent after a restart', async () => {
  const scratch = useScratch();
  const script = (request) => (request.kind === 'turn' && request.ordinal === 2 ? { hang: true } : undefined);
  const session = await converse({ scratch, script });
  session.shortcut('h');
  await session.waitForRequest('turn', 2);
  await killSupervisor(session);
  await expectResend(scratch);
});

test('killed after a handoff in place that no request has carried, the conversation resumes with it', async () => {
  const scratch = useScratch();
  const session = await converse({ scratch, settings: { 'handoff.route': 'in-place' } });
  session.shortcut('h');
  await until(() => transcripts(scratch).includes('SUMMARY-BODY'));
  await killSupervisor(session);
  const next = await converse({ scratch, args: ['--continue'], firstMessage: '' });
  expect((await next.say('back again')).text).toMatch(/SUMMARY-BODY[\s\S]*FIRST-WORDS/);
});

test('Claude Code killed during a handoff ends the program with its status, and leaves no socket', async () => {
  const scratch = useScratch();
  const session = await converse({ scratch });
  await session.send('/config');
  await session.waitForChild('Auto-compact');
  session.shortcut('h');
  await session.waitForNotice('ready, waiting for a pause');
  const [_shell, claude] = descendantsOf(session.pid);
  const socketFolder = socketFolderOf(session.pid);
  process.kill(claude, 'SIGKILL');
  const { exitCode, signal } = await session.exited();
  expect(signal ? 128 + signal : exitCode).toBe(137);
  expect(existsSync(socketFolder)).toBe(false);
  await expectResend(scratch);
});

test('a frozen supervisor is waited for once, silently, and catches up afterwards', async () => {
  const start = held();
  const session = await converse({
    args: ['--allowedTools=Write'],
    script(request) {
      const write = (name) => ({
        tools: [{ name: 'Write', input: { file_path: join(session.scratch.project, name), content: 'x' } }],
      });
      if (request.kind !== 'turn' || request.ordinal === 1) return undefined;
      if (request.ordinal === 2) return start.promise.then(() => write('file-2'));
      if (request.ordinal <= 9) return write(`file-${request.ordinal}`);
      if (request.ordinal === 10) return { text: 'ALL-WRITTEN', contextTokens: 77_000 };
    },
  });
  await session.send('write eight files');
  await session.waitForRequest('turn', 2);
  process.kill(session.pid, 'SIGSTOP');
  try {
    start.release();
    await session.waitForRequest('turn', 10);
  } finally {
    process.kill(session.pid, 'SIGCONT');
  }
  await session.waitForChild('ALL-WRITTEN');
  await session.waitForPane('77k of');
  expect(session.child()).not.toMatch(/hook|error|timed out/i);

  // Each question that waited in vain left a batch unread in the socket.
  const log = await until(
    () => /effect handoff\/save-chain[\s\S]*event turn-ended[\s\S]*event turn-ended/.exec(debugLog(session))?.input,
  );
  expect(occurrences(log, 'expired batch that asked')).toBe(1);
  session.shortcut('h');
  expect((await session.opened()).text).toMatch(/<files-changed>\n(\S+file-\d\n){8}</);
});

test('malformed and oversized messages on the socket are refused, and the next handoff works', async () => {
  const session = await converse();
  const socketPath = join(socketFolderOf(session.pid), 'socket');
  const post = (path, body) =>
    new Promise((resolve) => {
      const request = httpRequest({ socketPath, path, method: 'POST' }, (response) =>
        resolve(response.resume().statusCode),
      );
      request.on('error', () => resolve(400)).end(body);
    });
  const batch = (entries) => JSON.stringify({ bridgeId: 'stranger', expiresAtMs: Date.now() + 60_000, entries });
  expect(await post('/send', '{"bridgeId": ')).toBe(400);
  expect(await post('/send', 'null')).toBe(400);
  expect(await post('/elsewhere', '{}')).toBe(400);
  expect(await post('/send', batch([{ seq: 1, padding: 'x'.repeat(5_000_000) }]))).toBe(400);
  await session.waitForNotice('over 4194304 bytes');
  expect(await post('/send', batch([{ seq: 1, kind: 'report', sessionId: '../x', report: { type: 'hello' } }]))).toBe(
    200,
  );
  await session.waitForNotice('Ignored a bad bridge message: sessionId');
  session.shortcut('h');
  expect((await session.opened()).text).toContain('SUMMARY-BODY');
});

test('a tool that runs while nothing answers on the socket is not held up', async () => {
  const session = await converse({
    args: ['--allowedTools=Bash'],
    script: (request) =>
      request.kind === 'turn' && request.ordinal === 2 ? bash('rm "$CTX_CLAUDE_SOCKET"; echo REMOVED-$?') : undefined,
  });
  await session.say('remove the socket');
  expect(session.api.of('turn')[2].toolResults[0].text).toContain('REMOVED-0');
  expect((await session.say('still here')).text).toContain('OLD-REPLY');
});

function filesUnder(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
}

const transcripts = (scratch) => filesUnder(join(scratch.home, '.claude/projects'), '.jsonl');
const debugLog = (session) => filesUnder(session.scratch.ctxHome, 'debug.log');
