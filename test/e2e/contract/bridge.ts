import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { textFor } from '../../../src/engine/messages/table.ts';
import { createBridgeClient } from '../../../src/supervisor/bridge/client.ts';
import { createBridgeServer } from '../../../src/supervisor/bridge/server.ts';
import { type LaunchOptions, launch, repositoryRoot, type Scratch, useScratch } from '../../support/index.ts';

export const never = new AbortController().signal;
export const bash = (command, more = {}) => ({ tools: [{ name: 'Bash', input: { command, ...more } }] });

/** A script that opens a turn with the reply listed under its prompt, and goes on with plain ones. */
export function opensWith(replies) {
  const used = new Set();
  return ({ kind, lastUserText }) => {
    if (kind !== 'turn' || used.has(lastUserText)) return undefined;
    used.add(lastUserText);
    return replies[lastUserText];
  };
}

/** Answers the turn's next requests with these, in order. */
export function play(claude, replies) {
  claude.api.script = ({ kind }) => {
    const reply = kind === 'turn' ? replies.shift() : undefined;
    return typeof reply === 'function' ? reply() : reply;
  };
}

export function layOutPlugin(scratch: Scratch): string {
  const folder = join(scratch.root, 'plugin');
  const source = join(repositoryRoot, 'hooks');
  cpSync(source, join(folder, 'hooks'), {
    recursive: true,
    filter: (path) => !/(?:tsconfig|plugin)\.json$/.test(path),
  });
  cpSync(join(source, 'plugin.json'), join(folder, '.claude-plugin/plugin.json'));
  return folder;
}

interface BridgeOptions extends LaunchOptions {
  /** By report type: an answer, or a function from the report to one. They may be changed later. */
  answers?: Record<string, unknown>;
  hasNews?: () => boolean;
}

let sockets = 0;

/**
 * Claude Code with the bridge and nothing else of ours: the test takes the supervisor's place. A failure here means
 * that Claude Code has changed, or the bridge has.
 */
export async function launchBridge({
  scratch = useScratch(),
  args = [],
  answers = {},
  hasNews,
  ...options
}: BridgeOptions = {}) {
  let reports = [];
  const problems = [];
  const server = createBridgeServer({
    async dispatch(report, onAnswer) {
      if (report.type === 'noticed') problems.push(report.text);
      reports.push(report);
      const answer = answers[report.type] ?? {};
      onAnswer?.(typeof answer === 'function' ? await answer(report) : answer);
    },
    text: () => textFor('en'),
    hasNews,
  });
  const socketPath = join(scratch.root, `socket-${++sockets}`);
  const posts = [];
  const socket = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    if (request.url === '/send') posts.push(JSON.parse(body.toString()));
    server.handle(Object.assign(Readable.from([body]), { url: request.url }), response);
  }).listen(socketPath);
  const hangUp = () => socket.close().closeAllConnections();
  await once(socket, 'listening');
  onTestFinished(() => {
    hangUp();
    expect(problems).toEqual([]);
  });

  const session = await launch({
    ...options,
    bare: true,
    scratch,
    args: ['--plugin-dir', layOutPlugin(scratch), ...args],
    env: { ...options.env, CTX_CLAUDE_SOCKET: socketPath },
  });

  /** Waits for a report of this type, with these fields, since the last `forget`. */
  function report(type, fields = {}) {
    const pattern = expect.objectContaining({ type, ...fields });
    return session.waitFor(() => reports.find((candidate) => pattern.asymmetricMatch(candidate)), {
      what: `${type} ${JSON.stringify(fields)}`,
      explain: () => `${reports.map((each) => JSON.stringify(each).slice(0, 300)).join('\n')}\n${session.screen()}`,
    });
  }

  function forget() {
    reports = [];
  }

  await report('hello');
  return {
    ...session,
    bridge: createBridgeClient(server),
    server,
    /** The bodies of `POST /send`. */
    posts,
    hangUp,
    answers,
    report,
    reports: (type?) => reports.filter((each) => type === undefined || each.type === type),
    forget,
    /** A whole turn, after which the reports are those of that turn. */
    async turn(text) {
      forget();
      const request = await session.say(text);
      await report('turn-ended');
      await session.waitFor(() => reports.findLast(({ type }) => type === 'status')?.status === 'idle');
      return request;
    },
  };
}
