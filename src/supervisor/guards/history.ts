import { join } from 'node:path';
import * as z from 'zod/mini';
import { type CallFolders, type GuardId, placeOf } from '../../engine/guards/guard.ts';
import { type HitRecord, type PastCall, type PastHit, withCalls, withHit } from '../../engine/guards/history.ts';
import { seenFrom } from '../storage/directory.ts';
import { jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';
import { idShape as guardId, modeShape } from './shapes.ts';

/** The range that `Date` can show. */
const atMs = z.number().check(z.gte(0), z.lte(8e15));
const hitShape = z.object({ guardId, atMs, mode: modeShape, subject: z.string(), isSubagent: z.boolean() });
const hitsShape = z.object({ records: z.array(z.object({ guardId, count: z.number(), recent: z.array(hitShape) })) });
const callShape = z.object({
  atMs,
  tool: z.string(),
  input: z.record(z.string(), z.unknown()),
  folders: z.optional(z.array(z.string())),
});
const callsShape = z.object({ calls: z.array(callShape) });

export async function listHits(workspace: Workspace): Promise<HitRecord[]> {
  return (await hitsFile(workspace).read()).records;
}

export async function saveHits(workspace: Workspace, hits: PastHit[]): Promise<void> {
  await hitsFile(workspace).update(({ records }) => ({ records: hits.reduce(withHit, records) }));
}

/** For a guard that has a new number. */
export async function copyHits(workspace: Workspace, from: GuardId, guardId: GuardId): Promise<void> {
  await hitsFile(workspace).update((hits) => {
    const record = hits.records.find((each) => each.guardId === from);
    const recent = record?.recent.map((hit) => ({ ...hit, guardId })) ?? [];
    return record ? { records: [...hits.records, { ...record, guardId, recent }] } : hits;
  });
}

export async function listCalls(workspace: Workspace): Promise<PastCall[]> {
  return (await callsFile(workspace).read()).calls;
}

export async function saveCalls(workspace: Workspace, calls: PastCall[]): Promise<void> {
  const placed = calls.map((call) => ({ ...call, folders: whereabouts(workspace).folders }));
  await callsFile(workspace).update((earlier) => ({ calls: withCalls(earlier.calls, placed) }));
}

/** Where a call is made, and the folders that a guard's path may be relative to, the working directory last. */
export function whereabouts(workspace: Workspace, cwd = workspace.cwd): { folders: string[]; place: CallFolders } {
  // A subagent or `--worktree` works in another tree than the one that we were started in.
  const [project = cwd, started = cwd] = [seenFrom(workspace, cwd), workspace].map(
    ({ worktree, root }) => worktree ?? root,
  );
  return { folders: [...new Set([project, started, cwd])], place: placeOf(project, cwd, process.env) };
}

// Both are kept apart from the guards, so that a hit never rewrites the file that every conversation watches.
function hitsFile({ dataDir }: Workspace) {
  const empty = () => ({ records: [] });
  return jsonFile<{ records: HitRecord[] }>(join(dataDir, 'guard-hits.json'), { version: 1, schema: hitsShape, empty });
}

function callsFile({ dataDir }: Workspace) {
  const empty = () => ({ calls: [] });
  return jsonFile<{ calls: PastCall[] }>(join(dataDir, 'guard-calls.json'), { version: 1, schema: callsShape, empty });
}
