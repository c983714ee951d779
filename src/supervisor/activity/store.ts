import { join } from 'node:path';
import * as z from 'zod/mini';
import { type ActivityLine, tones } from '../../engine/core/notice.ts';
import { redact } from '../../engine/redaction/redact.ts';
import { dayMs } from '../../engine/text/moments.ts';
import { jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';

/** The Activity tab's reach. `ctx report` goes further back, for requests. */
export const keptDays = 7;
const maxHappenings = 1000;

const happening = z.object({ atMs: z.number(), tone: z.enum(tones), text: z.string(), topic: z.optional(z.string()) });

export async function listHappenings(workspace: Workspace): Promise<ActivityLine[]> {
  return (await activityFile(workspace).read()).happenings;
}

export async function saveHappening(workspace: Workspace, added: ActivityLine): Promise<void> {
  await activityFile(workspace).update(({ happenings }) => {
    const recent = happenings.filter(({ atMs }) => added.atMs - atMs < keptDays * dayMs);
    return { happenings: [...recent, { ...added, text: redact(added.text) }].slice(-maxHappenings) };
  });
}

function activityFile({ dataDir }: Workspace) {
  const schema = z.object({ happenings: z.array(happening) });
  const empty = () => ({ happenings: [] });
  return jsonFile<{ happenings: ActivityLine[] }>(join(dataDir, 'activity.json'), { version: 1, schema, empty });
}
