import { createRequire } from 'node:module';
import { programFile } from '../../supervisor/system/program-files.ts';

// Required, not imported: an import of a built-in module first loads all its lazy parts.
const requireHere = createRequire(import.meta.url);
const fs: typeof import('node:fs') = requireHere('node:fs');
const vm: typeof import('node:vm') = requireHere('node:vm');

/** Beside the code, so that it is trusted as far as the code is, and goes when the package does. */
const cacheFolder = new URL('./.cache/', import.meta.url);

const modules = new Map<string, { exports: unknown }>();
const uncached = new Map<URL, import('node:vm').Script>();

/**
 * Loads a CommonJS chunk of the main thread's bundle with V8's code cache, which Node 20 does not offer for modules.
 * A chunk's name holds a hash of its content, so a cache never outlives the code that it was made from.
 */
export function loadChunk(name: string): unknown {
  if (!name.startsWith('./')) return requireHere(name);
  const loaded = modules.get(name);
  if (loaded) return loaded.exports;
  const url = programFile(name);
  const cacheUrl = new URL(`${name}.${process.version}-${process.arch}`, cacheFolder);
  const cachedData = readCache(cacheUrl);
  const source = `(function (module, exports, require, chunkUrl) {${fs.readFileSync(url, 'utf8')}\n})`;
  const script = new vm.Script(source, { filename: url.pathname, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(cacheUrl, script);
  const module = { exports: {} };
  modules.set(name, module);
  script.runInThisContext()(module, module.exports, loadChunk, new URL(name, import.meta.url).href);
  return module.exports;
}

export function saveCodeCaches(): void {
  if (uncached.size === 0) return;
  try {
    if (!fs.existsSync(cacheFolder)) {
      // Not recursive, or a package that has been removed would come back as an empty folder.
      fs.mkdirSync(cacheFolder);
      // The ignore file keeps the folder out of a tarball.
      fs.writeFileSync(new URL('.npmignore', cacheFolder), '*\n');
    }
    fs.accessSync(cacheFolder, fs.constants.W_OK);
    for (const [url, script] of uncached) void saveCache(url, script.createCachedData());
  } catch {
    // An installation that cannot be written to starts a little slower.
  }
}

function readCache(url: URL): Buffer | undefined {
  try {
    return fs.readFileSync(url);
  } catch {
    // This is the first launch.
    return undefined;
  }
}

async function saveCache(url: URL, data: Buffer): Promise<void> {
  const temporary = new URL(`${url.href}.${process.pid}`);
  try {
    await fs.promises.writeFile(temporary, data, { flush: true });
    await fs.promises.rename(temporary, url);
  } catch {
    fs.rm(temporary, { force: true }, () => {});
  }
}
