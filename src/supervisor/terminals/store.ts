// Each running ctx-claude keeps one small file, which no other process writes.
import { rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { standingSchema, type Terminal } from '../../engine/terminals/terminal.ts';
import { errorCode } from '../storage/error.ts';
import { jsonFilesIn } from '../storage/folder.ts';
import { formatJsonFile, jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';
import { writeAtomic } from '../storage/write.ts';
import { isRunning } from '../system/process.ts';

const schema = z.extend(standingSchema, { pid: z.number(), socketPath: z.optional(z.string()) });

type Stored = z.infer<typeof schema>;

const format = {
  version: 1,
  schema,
  maxBytes: 64 * 1024,
  empty(): Stored {
    throw new Error('The terminal has just ended.');
  },
};

export function terminalsFolder({ userDataDir }: Workspace): string {
  return join(userDataDir, 'terminals');
}

export function terminalPath(workspace: Workspace, pid: number): string {
  return join(terminalsFolder(workspace), `${pid}.json`);
}

export function saveTerminal(workspace: Workspace, terminal: Stored): Promise<void> {
  return writeAtomic(terminalPath(workspace, terminal.pid), formatJsonFile(terminal, format.version));
}

/** The running conversations of every project, but for this process's own. A dead one's file is removed. */
export async function readTerminals(workspace: Workspace): Promise<Terminal[]> {
  const paths = await jsonFilesIn(terminalsFolder(workspace));
  const others = paths.filter((path) => path !== terminalPath(workspace, process.pid));
  return (await Promise.all(others.map(readIfAlive))).flat();
}

async function readIfAlive(path: string): Promise<Terminal[]> {
  // A file that is damaged or from a newer release still has its process's id for a name.
  const stored = await jsonFile(path, format)
    .read()
    .catch(() => undefined);
  const pid = stored?.pid ?? Number(/(\d+)\.json$/.exec(path)?.[1]);
  if ((await isListening(stored?.socketPath)) ?? isRunning(pid)) return stored ? [stored] : [];
  // Where the folder is read-only, as in a sandbox, the next reader removes it.
  await rm(path, { force: true }).catch(() => {});
  return [];
}

/** After a crash or a restart the process's id may be another's, but its socket cannot be. Undefined if we cannot tell. */
function isListening(socketPath: string | undefined): Promise<boolean | undefined> {
  return new Promise((resolve) => {
    if (!socketPath) return resolve(undefined);
    const socket = connect({ path: socketPath }, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', (error) =>
      resolve(['ENOENT', 'ECONNREFUSED'].includes(errorCode(error) ?? '') ? false : undefined),
    );
  });
}
