import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { estimateTokens } from '../../../engine/text/figures.ts';
import { consultPlan, type Plan } from './plan.ts';
import { plainReply, type Reply, replyMessage, type Script } from './reply.ts';
import { type ApiRequest, type RequestBody, type RequestKind, readRequest, textOf } from './request.ts';
import { streamMessage } from './stream.ts';

/** Below `minTokens`, and small enough not to raise Claude Code's auto-compact point. */
const freshContextTokens = 12_000;

const errorTypes: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** A Messages API on loopback that answers from a script and records what it is asked. */
export interface ScriptedApi {
  url: string;
  /** May be replaced at any time. */
  script: Script;
  /** May be changed at any time. While a window is full, the script is not asked. */
  plan: Plan;
  /** In order of arrival. A long run may empty it to save memory. */
  requests: ApiRequest[];
  of(kind: RequestKind): ApiRequest[];
  /** What the script threw. Each was answered with status 400. */
  errors: unknown[];
  close(): Promise<void>;
}

export async function startScriptedApi(script: Script = () => undefined): Promise<ScriptedApi> {
  const sizeOf = createContextMeter();
  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      if (response.destroyed || response.headersSent) return void response.destroy();
      api.errors.push(error);
      sendError(response, { status: 400, text: `The script failed: ${String(error)}` });
    });
  });
  server.on('connect', (_, socket) => socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const api: ScriptedApi = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    plan: {},
    requests: [],
    of: (kind) => api.requests.filter((request) => request.kind === kind),
    errors: [],
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return api;

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = incoming.method === 'POST' ? incoming.url?.split('?')[0] : undefined;
    if (path === '/v1/messages/count_tokens') {
      return sendJson(response, 200, { input_tokens: estimateTokens(JSON.stringify(await json(incoming))) });
    }
    if (path !== '/v1/messages') return sendError(response, { status: 404, text: 'Not part of the scripted API.' });

    const request = readRequest((await json(incoming)) as RequestBody, incoming.headers, api.requests);
    api.requests.push(request);
    response.on('close', () => {
      request.state = response.writableEnded ? 'answered' : 'aborted';
    });
    const { isFull, headers } = consultPlan(api.plan, request.atMs);
    request.isOverPlan = isFull;
    if (isFull) return sendError(response, { status: 429, text: 'The plan is used up.', headers });
    const scripted = await api.script(request);
    const reply = typeof scripted === 'string' ? { text: scripted } : { ...scripted };
    // The script may have moved the plan on.
    reply.headers = { ...consultPlan(api.plan, Date.now()).headers, ...reply.headers };
    if (reply.hang || response.destroyed) return;
    if (reply.status) return sendError(response, reply);

    const hasContent = reply.text !== undefined || reply.json !== undefined || reply.tools !== undefined;
    const message = replyMessage(
      request,
      hasContent ? reply : { ...plainReply(request), ...reply },
      sizeOf(request, reply),
    );
    request.isToolCalled = message.stop_reason === 'tool_use';
    if (!request.body.stream) return sendJson(response, 200, message, reply.headers);
    response.writeHead(200, { 'content-type': 'text/event-stream', ...reply.headers });
    await streamMessage(response, message, reply.paceMs);
  }
}

/** A conversation keeps the size that the script last gave it, until a clear or compaction changes how it opens. */
function createContextMeter(): (request: ApiRequest, reply: Reply) => number {
  const sizes = new Map<string, number>();
  return (request, { contextTokens }) => {
    if (request.kind === 'completion' || request.kind === 'title') {
      return contextTokens ?? estimateTokens(request.system + request.text);
    }
    if (request.kind === 'subagent') return contextTokens ?? freshContextTokens;
    const key = `${request.headers['x-claude-code-session-id']} ${textOf(request.body.messages[0]?.content)}`;
    if (contextTokens !== undefined && request.kind === 'turn') sizes.set(key, contextTokens);
    return contextTokens ?? sizes.get(key) ?? freshContextTokens;
  };
}

function sendError(response: ServerResponse, { status = 500, text = 'Scripted error.', headers }: Reply): void {
  sendJson(
    response,
    status,
    { type: 'error', error: { type: errorTypes[status] ?? 'api_error', message: text } },
    headers,
  );
}

function sendJson(response: ServerResponse, status: number, value: unknown, headers?: Reply['headers']): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
}
