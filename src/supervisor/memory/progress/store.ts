import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { type Checkout, type MemoRecord, progressStates } from '../../../engine/memory/progress/memo.ts';
import { type JsonFile, jsonFile } from '../../storage/json-file.ts';
import type { Workspace } from '../../storage/workspace.ts';

const text = z.string();

const schema = z.object({
  memo: z.optional(
    z.object({
      task: text,
      state: z.enum(progressStates),
      next: text,
      verified: text,
      decisions: z.array(text),
      files: z.array(text),
      conversation: text,
      asOfMs: z.number(),
      isOffered: z.boolean(),
    }),
  ),
  coveredAtMs: z.record(text, z.number()),
});

export function memoFolder(workspace: Workspace): string {
  return join(workspace.dataDir, 'progress');
}

export function memoFile(workspace: Workspace, { folder, branch = '' }: Checkout): JsonFile<MemoRecord> {
  const name = createHash('sha256').update(`${folder}\0${branch}`).digest('hex').slice(0, 16);
  return jsonFile<MemoRecord>(join(memoFolder(workspace), `${name}.json`), {
    version: 1,
    schema,
    empty: () => ({ coveredAtMs: {} }),
    maxBytes: 256 * 1024,
  });
}
