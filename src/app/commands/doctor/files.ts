import { existsSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { apiEndpointOf } from '../../../engine/ledger/endpoint.ts';
import { settingKeys } from '../../../engine/settings/table.ts';
import { errorMessage } from '../../../engine/text/errors.ts';
import { debugLogPath } from '../../../supervisor/log/debug-log.ts';
import { settingsPath } from '../../../supervisor/settings/file.ts';
import { writeAtomicSync } from '../../../supervisor/storage/write.ts';
import type { CommandContext } from '../context.ts';
import { type Finding, finding } from './finding.ts';
import { storedDataProblems } from './stored-data.ts';

const maxShownProblems = 20;

export function checkSettings({ workspace, settings, settingSource, settingProblems, text }: CommandContext): Finding {
  const words = text.doctor;
  const changed = settingKeys.filter((key) => settingSource(key) !== 'default');
  const summary = words.settingsIn(settingsPath(workspace, 'user'), changed.length);
  const endpoint = settings['notes.backend'] === 'api' ? apiEndpointOf(process.env) : undefined;
  const failures = [
    ...settingProblems,
    ...(endpoint && 'problem' in endpoint ? [text.memory.apiProblem(endpoint.problem)] : []),
  ];
  // Settings that cannot be changed still apply, as in a home folder that a configuration manager owns.
  const warnings = writeProblems(workspace.userConfigDir);
  const status = failures.length > 0 ? 'failed' : warnings.length > 0 ? 'warning' : 'ok';
  return finding(status, summary, ...failures, ...warnings);
}

export async function checkData({ workspace, text }: CommandContext): Promise<Finding> {
  const { userDataDir, dataDir } = workspace;
  const unreadable = existsSync(userDataDir) ? await storedDataProblems(workspace) : [];
  const problems = [...new Set([...writeProblems(userDataDir), ...writeProblems(dataDir), ...unreadable])];
  const hiddenCount = problems.length - maxShownProblems;
  if (hiddenCount > 0) problems.splice(maxShownProblems, hiddenCount, text.doctor.moreProblems(hiddenCount));
  if (problems.length > 0) return finding('failed', dataDir, ...problems);
  if (!existsSync(dataDir)) return finding('ok', text.doctor.nothingStored(userDataDir));
  const isOpenToOthers = [userDataDir, dataDir].every((folder) => statSync(folder).mode & 0o011);
  return isOpenToOthers ? finding('warning', dataDir, text.doctor.notPrivate(dataDir)) : finding('ok', dataDir);
}

export function checkLog({ workspace, text }: CommandContext): Finding {
  const path = debugLogPath(workspace);
  return finding('ok', existsSync(path) ? path : text.doctor.emptyLog(path));
}

/** Really writes, since only that shows a full disk. It makes no folder: the nearest one that exists stands in. */
function writeProblems(folder: string): string[] {
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  const trial = join(existing, `.doctor-${process.pid}.tmp`);
  try {
    writeAtomicSync(trial, Buffer.alloc(64 * 1024));
    rmSync(trial);
    return [];
  } catch (error) {
    return [errorMessage(error).replace(trial, () => existing)];
  }
}
