import { join } from 'node:path';
import * as z from 'zod/mini';
import { jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';

const record = z.object({
  kind: z.enum(['rule', 'procedure', 'guard']),
  id: z.string(),
  title: z.string(),
  atMs: z.number(),
  /** The working tree that it was written to. */
  root: z.string(),
  path: z.string(),
  written: z.string(),
  /** Whether promoting it turned our own guard off, as 0.1.0 did with a reminder. */
  hasTurnedOff: z.boolean(),
});

const schema = z.object({
  records: z.array(record),
  /** Files that a promotion created, and that may go again once they are empty. */
  createdPaths: z.array(z.string()),
});

export type PromotionRecord = z.infer<typeof record>;
export type Journal = z.infer<typeof schema>;

/** What we wrote, so that it can be taken out later. It holds nothing else of the repository's files. */
export function journalFile(workspace: Workspace) {
  const empty = (): Journal => ({ records: [], createdPaths: [] });
  return jsonFile(join(workspace.dataDir, 'promotions.json'), { version: 1, schema, empty });
}
