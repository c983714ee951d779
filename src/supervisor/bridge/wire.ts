import type { IncomingMessage } from 'node:http';
import * as z from 'zod/mini';
import type { Batch, Entry, ModelResult } from '../../../hooks/protocol.ts';
import { report, sessionId } from '../../engine/conversation/reports.ts';

/** Claude Code sends no more than this. */
export const maxBodyBytes = 4 * 1024 * 1024;

const count = z.number().check(z.nonnegative());
const bridgeId = z.string().check(z.maxLength(64));

export const poll = z.object({ bridgeId });

/** Entries are checked one by one, so that a bad one costs only itself. */
export const batch = z.object({
  bridgeId,
  asks: z.optional(count),
  expiresAtMs: count,
  entries: z.array(z.looseObject({ seq: count })),
}) satisfies z.ZodMiniType<Omit<Batch, 'entries'>>;

export const entry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('report'), seq: count, sessionId, report }),
  z.object({
    kind: z.literal('result'),
    seq: count,
    requestId: count,
    value: z.optional(z.unknown()),
    error: z.optional(z.string()),
  }),
]);

/** Fails to compile when the schema and the bridge's types drift apart, in either direction. */
type Agreed<Left extends Right, Right extends Back, Back = Left> = Left;
export type CheckedEntry = Agreed<z.infer<typeof entry>, Entry>;

const usage = z.object({ inputTokens: count, outputTokens: count, cacheReadTokens: count, cacheWriteTokens: count });

export const modelResult = z.union([
  z.object({ isAnswered: z.literal(true), text: z.string(), usage, model: z.optional(z.string()) }),
  z.object({
    isAnswered: z.literal(false),
    reason: z.enum(['nothing-to-fork', 'api-error', 'empty', 'cancelled']),
    status: z.optional(z.number()),
    detail: z.optional(z.string()),
    usage: z.optional(usage),
  }),
]) satisfies z.ZodMiniType<ModelResult>;

export function check<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
  const result = z.safeParse(schema, value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`${issue?.path.join('.') || 'body'}: ${issue?.code.replaceAll('_', ' ')}`);
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > maxBodyBytes) throw new Error(`body: over ${maxBodyBytes} bytes`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch (cause) {
    // The parser's own message quotes the body.
    throw new Error('body: not JSON', { cause });
  }
}
