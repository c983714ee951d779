import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { estimateTokens } from '../../../engine/text/figures.ts';
import { consultPlan, type Plan } from './plan.ts';
import { plainReply, type Reply, replyMessage, type Script } from './reply.ts';
import { type ApiRequest, type RequestBody, type RequestKind, readRequest } from './request.ts';
import { refusalOf, windowTokensOf } from './rules.ts';
import { streamMessage } from './stream.ts';
import { createPromptCache, createScriptedMeter, measure } from './usage.ts';

const errorTypes: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** A Messages API on loopback that refuses what the real one refuses, answers from a script, and records what it is asked. */
export interface ScriptedApi {
  url: string;
  /** May be replaced at any time. */
  script: Script;
  /** May be changed at any time. While a window is full, the script is not asked. */
  plan: Plan;
  /** Takes usage from each request's real size and a real prompt cache, unless the reply gives figures. */
  isMeasured?: boolean;
  /** Empties that cache, as time would. */
  expireCache(): void;
  /** By default, the model's own. */
  windowTokens?: number;
  /** Refusals that match are no errors. */
  expectedRefusal?: RegExp;
  /** In order of arrival. A long run may empty it to save memory. */
  requests: ApiRequest[];
  of(kind: RequestKind): ApiRequest[];
  /** What the script threw, and each refusal that was not expected. Each was answered with status 400. */
  errors: unknown[];
  close(): Promise<void>;
}

export async function startScriptedApi(script: Script = () => undefined): Promise<ScriptedApi> {
  const scriptedUsage = createScriptedMeter();
  const cache = createPromptCache();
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
    expireCache: cache.expire,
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
    const refusal = refusalOf(request) ?? (api.isMeasured ? overflowOf(request, measure(request)) : undefined);
    if (refusal) return refuse(request, response, refusal);

    const scripted = await api.script(request);
    const reply = typeof scripted === 'string' ? { text: scripted } : { ...scripted };
    // The script may have moved the plan on.
    reply.headers = { ...consultPlan(api.plan, Date.now()).headers, ...reply.headers };
    if (reply.hang || response.destroyed) return;
    if (reply.status) return sendError(response, reply);
    await answer(request, response, reply);
  }

  async function answer(request: ApiRequest, response: ServerResponse, reply: Reply): Promise<void> {
    const isMeasured = api.isMeasured && reply.contextTokens === undefined;
    const likely = isMeasured ? cache.use(request) : scriptedUsage(request, reply.contextTokens);
    const overflow = overflowOf(request, likely.inputTokens + likely.cacheReadTokens + likely.cacheWriteTokens);
    if (overflow) return refuse(request, response, overflow);

    request.usage = reply.usage ?? likely;
    const hasContent = reply.text !== undefined || reply.json !== undefined || reply.tools !== undefined;
    const message = replyMessage(request, hasContent ? reply : { ...plainReply(request), ...reply }, request.usage);
    request.isToolCalled = message.stop_reason === 'tool_use';
    if (!request.body.stream) return sendJson(response, 200, message, reply.headers);
    response.writeHead(200, { 'content-type': 'text/event-stream', ...reply.headers });
    await streamMessage(response, message, reply);
  }

  function overflowOf(request: ApiRequest, tokens: number): string | undefined {
    const windowTokens = api.windowTokens ?? windowTokensOf(request);
    return tokens > windowTokens ? `prompt is too long: ${tokens} tokens > ${windowTokens} maximum` : undefined;
  }

  function refuse(request: ApiRequest, response: ServerResponse, text: string): void {
    request.refusal = text;
    if (!api.expectedRefusal?.test(text)) api.errors.push(`Refused ${request.kind} ${request.ordinal}: ${text}`);
    sendError(response, { status: 400, text });
  }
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
