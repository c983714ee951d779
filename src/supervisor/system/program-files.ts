// Not imported: the entry point loads this file, and an import of a built-in module first loads all its lazy parts.
const { existsSync } = process.getBuiltinModule('node:fs');
const { getEnvironmentData, setEnvironmentData } = process.getBuiltinModule('node:worker_threads');

/** Environment data is shared by this thread's bundles, and inherited by its workers. */
const folderKey = 'ctx-claude:program-folder';

/** Where a built file is: in the folder last given to `setProgramFolder`, or else beside this code. */
export function programFile(name: string): URL {
  const folder = getEnvironmentData(folderKey);
  const kept = typeof folder === 'string' ? new URL(name, folder) : undefined;
  return kept && existsSync(kept) ? kept : new URL(name, import.meta.url);
}

export function setProgramFolder(folder: URL): void {
  setEnvironmentData(folderKey, `${folder.href}/`);
}
