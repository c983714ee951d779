import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createReader, type Transcript, withSubagents } from '../../engine/transcript/reader.ts';
import { linesOf, readChunks } from './chunks.ts';

/** A conversation with its subagents. It parses every row, so the main thread must not call it. */
export async function loadConversation(transcriptPath: string): Promise<Transcript> {
  const main = await loadTranscript(transcriptPath);
  const subagents: Transcript[] = [];
  for (const path of await subagentFiles(transcriptPath)) {
    subagents.push(await loadTranscript(path).catch(() => ({ entries: [], badRows: 1 })));
  }
  return withSubagents(main, subagents);
}

/** One file. `isWanted` saves parsing the other lines. */
export async function loadTranscript(path: string, isWanted = (_line: Buffer) => true): Promise<Transcript> {
  const reader = createReader();
  let longLines = 0;
  for await (const chunk of readChunks(path, () => longLines++)) {
    for (const line of linesOf(chunk)) if (isWanted(line)) reader.add(line.toString());
  }
  const { entries, badRows } = reader.finish();
  return { entries, badRows: badRows + longLines };
}

export async function subagentFiles(transcriptPath: string): Promise<string[]> {
  const folder = join(transcriptPath.replace(/\.jsonl$/, ''), 'subagents');
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  return names.filter((name) => /^agent-.*\.jsonl$/.test(basename(name))).map((name) => join(folder, name));
}
