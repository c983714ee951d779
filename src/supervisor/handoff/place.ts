import { createReadStream, lstatSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { createInterface } from 'node:readline';
import type { Chain } from '../../engine/handoff/content/chain.ts';
import type { DiskFacts } from '../../engine/handoff/content/facts.ts';
import { gitLines } from '../system/git.ts';

/** About the 5,000 tokens up to which Claude Code shows a file again after a compaction. */
const maxOpenFileBytes = 20_000;
const maxPlanBytes = 100_000;

/** Never rejects: a handoff without the branch is better than none. */
export async function describePlace(
  directory: string,
  transcriptPath: string,
  { files, planFile, openFiles = [] }: Pick<Chain, 'files' | 'planFile' | 'openFiles'>,
): Promise<DiskFacts> {
  const [[heading, ...dirtyFiles], activeGoal, planText, opened] = await Promise.all([
    gitLines(directory, ['status', '--porcelain', '--branch']),
    readActiveGoal(transcriptPath).catch(() => undefined),
    planFile === undefined ? undefined : readSmallText(planFile, maxPlanBytes),
    Promise.all(
      openFiles.filter(exists).map(async (path) => ({ path, text: await readSmallText(path, maxOpenFileBytes) })),
    ),
  ]);
  const plainPaths = files.filter((path) => isAbsolute(path) && !/[*?$`{]/.test(path));
  return {
    directory,
    branch: heading?.replace(/^## /, ''),
    dirtyFiles,
    activeGoal,
    isOnDisk: new Map(plainPaths.map((path) => [path, exists(path)])),
    planText: planText?.trim() || undefined,
    openFiles: opened,
  };
}

/** A path that cannot be looked at is not known to be gone. */
function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

/** Undefined for a file that is missing, long, binary or no plain file: reading a pipe would never end. */
async function readSmallText(path: string, maxBytes: number): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size > maxBytes) return undefined;
  const text = await readFile(path, 'utf8').catch(() => undefined);
  return text?.includes('\0') ? undefined : text;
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
