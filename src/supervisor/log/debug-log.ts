import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Workspace } from '../storage/workspace.ts';
import { type LogFile, openLogFile } from './file.ts';

const pathName = 'ctx-claude:debug-log';

let file: LogFile | undefined;

export function debugLogPath(workspace: Workspace): string {
  return join(workspace.userDataDir, 'debug.log');
}

/** Turns the log on for this thread and for the workers that it starts afterwards. */
export function startDebugLog(workspace: Workspace): void {
  setEnvironmentData(pathName, debugLogPath(workspace));
}

/** Adds a line to the debug log, to be redacted and written a moment later. Cheap, and never throws. */
export function debugLog(line: string): void {
  if (!file) {
    const path = getEnvironmentData(pathName);
    if (typeof path !== 'string') return;
    file = openLogFile(path);
    process.once('exit', file.flush);
  }
  file.add(line);
}
