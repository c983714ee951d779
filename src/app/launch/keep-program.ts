import {
  chmod,
  copyFile,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dayMs } from '../../engine/text/moments.ts';
import { privateFileMode, privateFolderMode } from '../../supervisor/storage/write.ts';
import { setProgramFolder } from '../../supervisor/system/program-files.ts';

/** The build lists the files that a conversation may load later, with their sizes. `id` is a hash of their content. */
interface Manifest {
  id: string;
  sizes: Record<string, number>;
}

/** A running conversation marks its copy as used every day, so this only has to outlast a laptop's sleep. */
const unusedMs = 30 * dayMs;

/**
 * Chunks and workers load when they are first needed, and by then npm may have replaced or removed the package.
 * So they load from a copy under `parent`, made once for each build. If this rejects, they load from the package.
 */
export async function keepProgram(parent: string): Promise<void> {
  const manifest = await readManifest();
  const folder = join(parent, manifest.id);
  if (!(await isWhole(folder, manifest))) await copyInto(parent, folder, manifest);
  setProgramFolder(pathToFileURL(folder));
  // Where this fails, the copy is at worst made again.
  const markUsed = () => utimes(folder, new Date(), new Date()).catch(() => {});
  setInterval(markUsed, dayMs).unref();
  await markUsed();
  await removeUnused(parent);
}

async function readManifest(): Promise<Manifest> {
  return JSON.parse(await readFile(new URL('manifest.json', import.meta.url), 'utf8'));
}

async function isWhole(folder: string, { sizes }: Manifest): Promise<boolean> {
  const hasSize = async ([name, size]: [string, number]) => (await stat(join(folder, name))).size === size;
  return Promise.all(Object.entries(sizes).map(hasSize)).then(
    (results) => results.every(Boolean),
    () => false,
  );
}

async function copyInto(parent: string, folder: string, manifest: Manifest): Promise<void> {
  await mkdir(parent, { recursive: true, mode: privateFolderMode });
  const temporary = await mkdtemp(`${folder}.`);
  try {
    await writeFile(join(temporary, 'package.json'), '{"type":"module"}', { mode: privateFileMode });
    const copies = Object.keys(manifest.sizes).map(async (name) => {
      await copyFile(new URL(name, import.meta.url), join(temporary, name));
      await chmod(join(temporary, name), privateFileMode);
    });
    // All must have ended before the folder is removed.
    await Promise.allSettled(copies);
    await Promise.all(copies);
    if ((await readManifest()).id !== manifest.id) throw new Error('The package was replaced while it was copied');
    // Another launch may have finished first, and be running from its copy.
    if (await isWhole(folder, manifest)) return;
    await rm(folder, { recursive: true, force: true });
    await rename(temporary, folder);
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}

async function removeUnused(parent: string): Promise<void> {
  for (const name of await readdir(parent)) {
    const path = join(parent, name);
    if (Date.now() - (await stat(path)).mtimeMs > unusedMs) await rm(path, { recursive: true, force: true });
  }
}
