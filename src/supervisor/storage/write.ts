import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { chmod, mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode, writeFailure } from './error.ts';

export interface WriteOptions {
  /** For a file that is the user's own, as in a repository: it keeps its mode, and a new one gets the usual mode. */
  isShared?: boolean;
}

export const privateFolderMode = 0o700;
export const privateFileMode = 0o600;

/**
 * Readers see the old content or the new, never a part. Makes the folders, and writes through a symbolic link.
 * Not the `atomically` package: it takes a short write on a full disk for success, and it takes over the signals.
 */
export async function writeAtomic(path: string, data: string | Uint8Array, options: WriteOptions = {}): Promise<void> {
  let plan: WritePlan | undefined;
  try {
    plan = planWrite(path, options);
    await mkdir(dirname(plan.target), { recursive: true, mode: plan.folderMode });
    await writeFile(plan.temporary, data, { mode: plan.fileMode, flag: 'wx', flush: true });
    if (plan.keptMode !== undefined) await chmod(plan.temporary, plan.keptMode);
    await rename(plan.temporary, plan.target);
  } catch (error) {
    if (plan) discard(plan.temporary);
    throw writeFailure(path, error);
  }
}

export function writeAtomicSync(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  let plan: WritePlan | undefined;
  try {
    plan = planWrite(path, options);
    mkdirSync(dirname(plan.target), { recursive: true, mode: plan.folderMode });
    writeFileSync(plan.temporary, data, { mode: plan.fileMode, flag: 'wx', flush: true });
    if (plan.keptMode !== undefined) chmodSync(plan.temporary, plan.keptMode);
    renameSync(plan.temporary, plan.target);
  } catch (error) {
    if (plan) discard(plan.temporary);
    throw writeFailure(path, error);
  }
}

export async function makePrivateFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true, mode: privateFolderMode });
  } catch (error) {
    throw writeFailure(path, error);
  }
}

interface WritePlan {
  target: string;
  temporary: string;
  folderMode: number;
  fileMode: number;
  keptMode: number | undefined;
}

function planWrite(path: string, { isShared = false }: WriteOptions): WritePlan {
  const existing = existingTarget(path);
  const target = existing ?? path;
  return {
    target,
    temporary: join(dirname(target), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`),
    folderMode: isShared ? 0o777 : privateFolderMode,
    fileMode: isShared && !existing ? 0o666 : privateFileMode,
    keptMode: isShared && existing ? statSync(existing).mode & 0o777 : undefined,
  };
}

function existingTarget(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function discard(temporary: string): void {
  try {
    rmSync(temporary, { force: true });
  } catch {
    // The failure of the write itself is the one to report.
  }
}
