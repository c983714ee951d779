import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Effect } from '../../engine/core/effects.ts';
import type { Event } from '../../engine/core/events.ts';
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
  logFile()?.add(line);
}

/** The same for the name of an event or an effect, of which there are hundreds in a turn. */
export function logName(kind: 'event' | 'effect', { type }: Event | Effect): void {
  logFile()?.add(`${kind} ${type}`, true);
}

function logFile(): LogFile | undefined {
  if (!file) {
    const path = getEnvironmentData(pathName);
    if (typeof path !== 'string') return undefined;
    file = openLogFile(path);
    process.once('exit', file.flush);
  }
  return file;
}
