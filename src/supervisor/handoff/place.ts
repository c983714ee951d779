import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { Place } from '../../engine/handoff/content/compose.ts';

const gitMs = 5000;

/** Never rejects: a handoff without the branch is better than none. */
export async function describePlace(directory: string, transcriptPath: string): Promise<Place> {
  const [status, activeGoal] = await Promise.all([
    gitStatus(directory).catch(() => []),
    readActiveGoal(transcriptPath).catch(() => undefined),
  ]);
  const [heading, ...dirtyFiles] = status;
  return { directory, branch: heading?.replace(/^## /, ''), dirtyFiles, activeGoal };
}

async function gitStatus(directory: string): Promise<string[]> {
  // Without optional locks git leaves the index alone, and a repository's file monitor would be a command of its choice.
  const args = [
    '--no-optional-locks',
    '-c',
    'core.fsmonitor=false',
    '-c',
    'core.quotePath=false',
    'status',
    '--porcelain',
    '--branch',
  ];
  const { stdout } = await promisify(execFile)('git', args, {
    cwd: directory,
    timeout: gitMs,
    maxBuffer: 16 * 1024 * 1024,
  });
  return stdout.split('\n').filter(Boolean);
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
