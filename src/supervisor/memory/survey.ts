import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { digestOf, isInUse, type Plan, planNotes } from '../../engine/memory/delivery/plan.ts';
import { isWaiting, type MemoryEntry } from '../../engine/memory/entry/entry.ts';
import { aged } from '../../engine/memory/entry/lifecycle.ts';
import type { ListedFile, Overview } from '../../engine/memory/events.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { localDate } from '../../engine/text/moments.ts';
import { withLock } from '../storage/lock.ts';
import { readText } from '../storage/read.ts';
import { inScope } from '../storage/scope.ts';
import { homeFolder, type Workspace } from '../storage/workspace.ts';
import { writeAtomic } from '../storage/write.ts';
import { importOnOffer } from './ctx-handoff/offer.ts';
import { readInstructionFiles, readSkillFiles } from './delivery/instruction-files.ts';
import { changeEntries, listEntries, readBothStores } from './entry/store.ts';
import { surveyUnread } from './learning/backlog.ts';
import { digestPath } from './paths.ts';

export interface PlanOptions {
  budgetTokens: number;
  instructionFiles?: ListedFile[];
}

const maxDigestBytes = 64 * 1024 * 1024;

/** Reads the store, archives what has gone stale and rewrites the digest. On a disk that takes no writes it still reads. */
export async function survey(workspace: Workspace, options: PlanOptions): Promise<Overview> {
  const problems: string[] = [];
  const noted = (error: unknown) => void problems.push(errorMessage(error));
  let stored = await readBothStores(workspace);
  let archivedNow = 0;
  for (const scope of new Set(agedAmong(stored.entries).map((entry) => entry.scope))) {
    const age = changeEntries(inScope(workspace, scope), ({ entries }) => ({ changed: agedAmong(entries) }));
    archivedNow += (await age.catch(noted))?.changed.filter((entry) => entry.isStale).length ?? 0;
    stored = await readBothStores(workspace);
  }
  const { entries } = stored;
  const { plan, instructionPaths } = await planFor(workspace, entries, options);
  await writeDigest(workspace, entries).catch(noted);
  const unread = await surveyUnread(workspace).catch(noted);
  const importPath = await importOnOffer(workspace).catch(noted);
  problems.push(...[...stored.problems, ...(unread?.problems ?? [])].map(errorMessage));
  const overridden = new Set(plan.leftOut.flatMap(({ entry, reason }) => (reason === 'overridden' ? [entry] : [])));
  return {
    text: plan.text,
    notes: plan.notes,
    activeIds: entries.filter((entry) => isInUse(entry) && !overridden.has(entry)).map((entry) => entry.id),
    counts: {
      waiting: entries.filter(isWaiting).length,
      new: entries.filter((entry) => entry.isNew && isInUse(entry)).length,
      overBudget: plan.leftOut.filter(({ reason }) => reason === 'budget').length,
    },
    archivedNow,
    signature: createHash('sha256').update(JSON.stringify(entries)).digest('hex'),
    problems,
    instructionPaths,
    coveringPaths: instructionPaths.filter((path) =>
      plan.leftOut.some((item) => item.reason === 'said' && item.path === path),
    ),
    importPath,
    hasLeftovers: unread?.hasLeftovers ?? false,
    isHomeFolder: isHomeFolder(workspace),
  };
}

/** The conversation and the preview both get their plan from here. */
export async function planFor(
  workspace: Workspace,
  entries: MemoryEntry[],
  options: PlanOptions,
): Promise<{ plan: Plan; instructionPaths: string[] }> {
  const instructionFiles = await readInstructionFiles(workspace, options.instructionFiles);
  const skillFiles = await readSkillFiles(workspace, entries);
  const { budgetTokens } = options;
  const today = localDate(Date.now());
  const plan = planNotes({
    entries,
    instructionFiles,
    skillFiles,
    budgetTokens,
    digestPath: digestPath(workspace),
    today,
  });
  return { plan, instructionPaths: instructionFiles.map((file) => file.path) };
}

/** The entries that time has changed, as they are now. */
function agedAmong(entries: MemoryEntry[]): MemoryEntry[] {
  const today = localDate(Date.now());
  return entries.map((entry) => aged(entry, today)).filter((entry, index) => entry !== entries[index]);
}

/** Under its lock the entries are read afresh, so that a slow process cannot put back a deleted one. */
async function writeDigest(workspace: Workspace, entries: MemoryEntry[]): Promise<void> {
  const path = digestPath(workspace);
  const current = (await readText(path, maxDigestBytes).catch(() => undefined))?.text;
  if (current === undefined ? !entries.some(isInUse) : current === digestOf(entries)) return;
  await withLock(path, async () => writeAtomic(path, digestOf(await listEntries(workspace))));
}

function isHomeFolder({ root }: Workspace): boolean {
  try {
    return root === realpathSync.native(homeFolder(process.env));
  } catch {
    // A home that does not exist is not where we are.
    return false;
  }
}
