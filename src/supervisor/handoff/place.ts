import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Place } from '../../engine/handoff/content/compose.ts';
import { gitLines } from '../system/git.ts';

/** Never rejects: a handoff without the branch is better than none. */
export async function describePlace(directory: string, transcriptPath: string): Promise<Place> {
  const [status, activeGoal] = await Promise.all([
    gitLines(directory, ['status', '--porcelain', '--branch']),
    readActiveGoal(transcriptPath).catch(() => undefined),
  ]);
  const [heading, ...dirtyFiles] = status;
  return { directory, branch: heading?.replace(/^## /, ''), dirtyFiles, activeGoal };
}

/** Claude Code has no getter for `/goal`, but its transcript records each change. */
async function readActiveGoal(transcriptPath: string): Promise<string | undefined> {
  let goal: string | undefined;
  for await (const line of createInterface({
    input: createReadStream(transcriptPath),
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    if (!line.includes('"type":"goal_status"')) continue;
    const { attachment } = JSON.parse(line) as { attachment?: Record<string, unknown> };
    if (attachment?.type !== 'goal_status') continue;
    goal =
      !attachment.met && !attachment.failed && typeof attachment.condition === 'string'
        ? attachment.condition
        : undefined;
  }
  return goal;
}
