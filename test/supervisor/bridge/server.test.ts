import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { textFor } from '../../../src/engine/messages/table.ts';
import { createBridgeClient } from '../../../src/supervisor/bridge/client.ts';
import { createBridgeServer } from '../../../src/supervisor/bridge/server.ts';

const hello = { type: 'hello', version: '2.1.358', cwd: '/', plugins: [] };
const started = (source) => ({ type: 'session-started', source, transcriptPath: '' });
const command = (args) => ({ type: 'command', args });

function serve(answer = (_event, respond) => respond({})) {
  const folder = mkdtempSync(join(tmpdir(), 'ctx-'));
  const socketPath = join(folder, 'socket');
  const events = [];
  const server = createBridgeServer({
    text: () => textFor('en'),
    dispatch(event, respond = () => {}) {
      events.push(event);
      answer(event, respond);
    },
  });
  const http = createServer(server.handle).listen(socketPath);
  onTestFinished(() => {
    http.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  });
  const post = (path, body) =>
    new Promise((resolve, reject) => {
      const request = httpRequest({ socketPath, path, method: 'POST' }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve(text ? JSON.parse(text) : response.statusCode);
      });
      request.on('error', reject).end(JSON.stringify(body));
    });
  const send = (bridgeId, reports, more = {}) => {
    const entries = Object.entries(reports).map(([seq, report]) => ({
      seq: Number(seq),
      kind: 'report',
      sessionId: bridgeId,
      report,
    }));
    return post('/send', { bridgeId, expiresAtMs: Date.now() + 60_000, entries, ...more });
  };
  return { server, events, post, send };
}

test('entries that are sent again reach the engine once, in order', async () => {
  const { events, send } = serve();
  await send('a', { 1: command('one'), 2: command('two') });
  const reply = await send('a', { 2: command('two'), 3: command('three') });
  expect(events.map((event) => event.args)).toEqual(['one', 'two', 'three']);
  expect(reply.confirmedSeq).toBe(3);
});

test('a batch whose sender has stopped waiting is ignored', async () => {
  const { events, send } = serve();
  expect(await send('a', { 1: command('now') }, { expiresAtMs: 1 })).toMatchObject({ confirmedSeq: 0 });
  expect(events).toEqual([]);
});

test('a slow answer is pending until it is ready', async () => {
  let finish: (answer) => void;
  const { send } = serve((_event, respond) => {
    finish = respond;
  });
  expect(await send('a', { 1: command('resend') }, { asks: 1 })).toMatchObject({ isPending: true });
  finish({ reply: ['done'] });
  expect(await send('a', {}, { asks: 1 })).toMatchObject({ answer: { reply: ['done'] } });
});

test('another session gets its guards judged and nothing else, and a moved conversation is followed', async () => {
  const { events, send } = serve();
  await send('ours', { 1: hello });
  const call = { type: 'tool-call', callId: 'c', tool: 'Bash', input: {}, cwd: '/' };
  const reply = await send('spare', { 1: started('startup'), 2: hello, 3: call, 4: command('now') }, { asks: 4 });
  expect(reply.answer.reply[0]).toContain('Only guards apply');
  await send('moved', { 1: started('fork') });
  const heard = events.filter((event) => event.sessionId).map((event) => `${event.sessionId} ${event.type}`);
  expect(heard).toEqual(['ours hello', 'spare tool-call', 'moved session-started']);
  expect(events).toContainEqual({ type: 'screen-shared' });
});

test('a request goes out on the poll, and its result is checked on the way in', async () => {
  const { server, post, send } = serve();
  await send('a', { 1: hello });
  const client = createBridgeClient(server);
  const outcomes = Promise.allSettled([client.readDraft(), client.readDraft()]);
  const { requests } = await post('/poll', { bridgeId: 'a' });
  const entries = ['a draft', 42].map((value, index) => ({
    kind: 'result',
    seq: index + 2,
    requestId: requests[index].id,
    value,
  }));
  await send('a', {}, { entries });
  expect(await outcomes).toMatchObject([{ value: 'a draft' }, { reason: { message: 'body: invalid type' } }]);
});

test('no JSON whatever gets an unchecked event to the engine, or stops the server', async () => {
  const { events, post, send } = serve();
  const types = fc.constantFrom('hello', 'measured', 'tool-result', 'compacting', 'action', 'handoff/use');
  const report = fc.tuple(types, fc.object()).map(([type, fields]) => ({ ...fields, type }));
  let seq = 0;
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), report, async (body, bad) => {
      expect(await post('/send', body)).toBe(400);
      await send('a', { [++seq]: bad });
    }),
    { seed: 9, numRuns: 60 },
  );
  expect(new Set(events.map((event) => event.type))).toEqual(new Set(['noticed']));
});
