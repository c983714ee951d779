import { createReader, type Transcript, withSubagents } from '../../engine/transcript/reader.ts';
import { linesOf, readChunks } from './chunks.ts';
import { subagentFiles } from './folders.ts';

/** A conversation with its subagents. It parses every row, so the main thread must not call it. */
export async function loadConversation(transcriptPath: string): Promise<Transcript> {
  const main = await loadTranscript(transcriptPath);
  const subagents: Transcript[] = [];
  for (const path of await subagentFiles(transcriptPath)) {
    subagents.push(await loadTranscript(path).catch(() => ({ entries: [], badRows: 1 })));
  }
  return withSubagents(main, subagents);
}

export async function loadTranscript(path: string): Promise<Transcript> {
  const reader = createReader();
  let longLines = 0;
  for await (const chunk of readChunks(path, () => longLines++)) {
    for (const line of linesOf(chunk)) reader.add(line.toString());
  }
  const { entries, badRows } = reader.finish();
  return { entries, badRows: badRows + longLines };
}
