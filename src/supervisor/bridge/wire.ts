import type { IncomingMessage } from 'node:http';
import * as z from 'zod/mini';

/** Claude Code sends no more than this. */
export const maxBodyBytes = 4 * 1024 * 1024;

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
