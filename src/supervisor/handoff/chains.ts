import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Chain, chainSchema, newChain } from '../../engine/handoff/chain.ts';
import { keptDays } from '../../engine/handoff/record.ts';
import { redactDeep } from '../../engine/redaction/redact.ts';
import { formatJsonFile, jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';
import { writeAtomicSync } from '../storage/write.ts';
import { chainsFolder } from './folders.ts';

export const maxChainBytes = 16 * 1024 * 1024;
const version = 1;
const keptChains = 500;

/** Undefined for a conversation that we have never seen. */
export async function readChain(workspace: Workspace, sessionId: string): Promise<Chain | undefined> {
  const chain = await chainFile(workspace, sessionId).read();
  return chain.id === '' ? undefined : chain;
}

export async function saveChain(workspace: Workspace, sessionId: string, chain: Chain): Promise<void> {
  let isNew = false;
  await chainFile(workspace, sessionId).update((stored) => {
    isNew = stored.id === '';
    return redactDeep(chain);
  });
  if (isNew) await pruneChains(workspace);
}

export function saveChainSync(workspace: Workspace, sessionId: string, chain: Chain): void {
  const file = chainFile(workspace, sessionId);
  // Throws for a file that must be kept as it is.
  file.readSync();
  writeAtomicSync(file.path, formatJsonFile(redactDeep(chain), version));
}

function chainFile(workspace: Workspace, sessionId: string) {
  const format = { version, schema: chainSchema, empty: () => newChain(''), maxBytes: maxChainBytes };
  return jsonFile(join(chainsFolder(workspace), `${sessionId}.json`), format);
}

/** The 500 conversations used last are kept, for 90 days. */
async function pruneChains(workspace: Workspace): Promise<void> {
  const folder = chainsFolder(workspace);
  const paths = (await readdir(folder)).filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
  // Another process may have pruned a file in between.
  const usedMs = (path: string) => stat(path).then((stats) => stats.mtimeMs, Date.now);
  const files = await Promise.all(paths.map(async (path) => ({ path, ageMs: Date.now() - (await usedMs(path)) })));
  files.sort((first, second) => first.ageMs - second.ageMs);
  const expired = files.filter((file, index) => index >= keptChains || file.ageMs > keptDays * 86_400_000);
  await Promise.all(expired.map((file) => rm(file.path, { force: true })));
}
