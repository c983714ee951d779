import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Chain, chainSchema, newChain } from '../../engine/handoff/content/chain.ts';
import { keptDays } from '../../engine/handoff/content/record.ts';
import { redactDeep } from '../../engine/redaction/redact.ts';
import { dayMs } from '../../engine/text/moments.ts';
import { keepNewest } from '../storage/folder.ts';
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

export async function chainSavedMs(workspace: Workspace, sessionId: string): Promise<number> {
  return (await stat(chainFile(workspace, sessionId).path)).mtimeMs;
}

export async function saveChain(workspace: Workspace, sessionId: string, chain: Chain): Promise<void> {
  let isNew = false;
  await chainFile(workspace, sessionId).update((stored) => {
    isNew = stored.id === '';
    return redactDeep(chain);
  });
  if (isNew) await keepNewest(chainsFolder(workspace), keptChains, keptDays * dayMs);
}

export function saveChainSync(workspace: Workspace, sessionId: string, chain: Chain): void {
  const file = chainFile(workspace, sessionId);
  // Reading throws for a damaged or newer file, which must not be overwritten.
  file.readSync();
  writeAtomicSync(file.path, formatJsonFile(redactDeep(chain), version));
}

function chainFile(workspace: Workspace, sessionId: string) {
  const format = { version, schema: chainSchema, empty: () => newChain(''), maxBytes: maxChainBytes };
  return jsonFile(join(chainsFolder(workspace), `${sessionId}.json`), format);
}
