import { existsSync, lstatSync, readFileSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { keepingLineEndings } from '../../engine/promotion/line-endings.ts';
import { promotionMessages } from '../../engine/promotion/messages.ts';
import { type FileChange, Refusal, type Repository, type RepositoryFile } from '../../engine/promotion/plan.ts';
import { readFailure, writeFailure } from '../storage/error.ts';
import { decodeFile, readTextSync } from '../storage/read.ts';
import { writeAtomicSync } from '../storage/write.ts';
import { programFile } from '../system/program-files.ts';

const maxFileBytes = 2 * 1024 * 1024;

/** One look at a working tree: each file is read once. */
export function openRepository(root: string): Repository {
  const files = new Map<string, RepositoryFile>();
  let bundle: string | undefined;
  return {
    read(path) {
      let file = files.get(path);
      if (!file) {
        const inside = resolveInside(root, path);
        file = { path: inside, text: readTextSync(join(root, inside), maxFileBytes)?.text };
        files.set(path, file);
      }
      return file;
    },
    has: (path) => existsSync(join(root, path)),
    matcherBundle: () => (bundle ??= readFileSync(programFile('guard-hook.js'), 'utf8')),
  };
}

/** Makes every change or none, if each file is still as the change expects. Returns the way to put them back. */
export function applyChanges(root: string, changes: FileChange[]): () => void {
  const writes = changes.map((change) => prepare(root, change));
  const done: typeof writes = [];
  const rollBack = () => {
    for (const { path, before } of done.toReversed()) put(root, path, before);
  };
  try {
    for (const write of writes) {
      put(root, write.path, write.after);
      done.push(write);
    }
  } catch (error) {
    rollBack();
    throw error;
  }
  return rollBack;
}

function prepare(root: string, { path, before, after }: FileChange) {
  const fullPath = join(root, path);
  const isAsShown = resolveInside(root, path) === path && readTextSync(fullPath, maxFileBytes)?.text === before;
  if (!isAsShown) throw new Refusal(promotionMessages.changedMeanwhile(path));
  if (before === undefined) return { path, before, after };
  // An atomic write replaces the file, which its mode would not prevent.
  if ((statSync(fullPath).mode & 0o222) === 0) throw new Refusal(promotionMessages.readOnly(path));
  const bytes = readFileSync(fullPath);
  return { path, before: bytes, after: after === undefined ? undefined : encodeLike(path, bytes, after) };
}

/** Not `encodeText`, which would make every line ending the same. */
function encodeLike(path: string, original: Buffer, text: string): Buffer {
  const { format } = decodeFile(path, original);
  const raw = new TextDecoder(format.encoding).decode(original);
  const changed = (format.hasBom ? '\ufeff' : '') + keepingLineEndings(raw, text, format.lineEnding);
  if (format.encoding === 'utf-8') return Buffer.from(changed);
  const bytes = Buffer.from(changed, 'utf16le');
  return format.encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function put(root: string, path: string, content: string | Buffer | undefined): void {
  const fullPath = join(root, path);
  if (content !== undefined) {
    writeAtomicSync(fullPath, content, { isShared: true });
    return;
  }
  try {
    rmSync(fullPath, { force: true });
  } catch (error) {
    throw writeFailure(fullPath, error);
  }
  try {
    for (let folder = dirname(path); folder.startsWith('.claude'); folder = dirname(folder))
      rmdirSync(join(root, folder));
  } catch {
    // The folder holds something else, so it stays.
  }
}

/** Where a path really leads, from the top of the working tree. */
function resolveInside(root: string, path: string): string {
  const real = realPathOf(join(root, path));
  const parts = relative(realpathSync(root), real ?? sep).split(sep);
  if (!real || parts.some((part) => part === '..' || part.toLowerCase() === '.git'))
    throw new Refusal(promotionMessages.outside(path));
  // In a repository of dotfiles, the project's `.claude` is the user's own.
  const usersFolder = realPathOf(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'));
  if (usersFolder === dirname(real) && basename(real) === 'settings.json')
    throw new Refusal(promotionMessages.usersOwn(path));
  return parts.join('/');
}

/** Of a path whose last parts may not exist yet. `undefined` behind a broken link. */
function realPathOf(path: string): string | undefined {
  try {
    if (existsSync(path)) return realpathSync.native(path);
    if (lstatSync(path, { throwIfNoEntry: false })) return undefined;
  } catch (error) {
    throw readFailure(path, error);
  }
  const parent = realPathOf(dirname(path));
  return parent && join(parent, basename(path));
}
