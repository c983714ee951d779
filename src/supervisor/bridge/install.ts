import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dayMs } from '../../engine/text/moments.ts';

const unusedDays = 30;

/**
 * Lays the bridge out as a plugin under `parent` and returns that folder. It is named after its contents, because
 * Claude Code reloads a plugin whose files change: an upgrade must not swap it under a running conversation.
 */
export function installBridge(parent: string): string {
  const files = readBridgeFiles();
  const folder = join(parent, createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 12));
  if (isIntact(folder, files)) {
    fs.utimesSync(folder, new Date(), new Date());
    return folder;
  }
  for (const [name, content] of files) {
    const path = join(folder, name);
    fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // Another launch may be writing or loading the same file.
    fs.writeFileSync(`${path}.${process.pid}`, content, { mode: 0o600 });
    fs.renameSync(`${path}.${process.pid}`, path);
  }
  removeUnused(parent);
  return folder;
}

function readBridgeFiles(): [name: string, content: string][] {
  // Every built file sits directly in dist/, beside hooks/.
  const source = fileURLToPath(new URL('../hooks/', import.meta.url));
  return fs
    .readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((name) => name !== 'tsconfig.json' && /^[\w/-]+\.(ts|json)$/.test(name))
    .map((name) => [
      join(name === 'plugin.json' ? '.claude-plugin' : 'hooks', name),
      fs.readFileSync(join(source, name), 'utf8'),
    ]);
}

function isIntact(folder: string, files: [string, string][]): boolean {
  return files.every(([name, content]) => {
    const path = join(folder, name);
    return fs.existsSync(path) && fs.readFileSync(path, 'utf8') === content;
  });
}

function removeUnused(parent: string): void {
  for (const name of fs.readdirSync(parent).filter((entry) => /^[0-9a-f]{12}$/.test(entry))) {
    const path = join(parent, name);
    const usedMs = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - usedMs > unusedDays * dayMs) fs.rmSync(path, { recursive: true, force: true });
  }
}
