import { createReader, type Transcript, withSubagents } from '../../engine/transcript/reader.ts';
import { linesOf, readChunks } from './chunks.ts';
import { subagentFiles } from './folders.ts';

/** A conversation with its subagents. It parses every row, so the main thread must not call it. */
export async function loadConversation(
  transcriptPath: string,
  isWanted?: (line: Buffer) => boolean,
): Promise<Transcript> {
  const main = await loadTranscript(transcriptPath, isWanted);
  const subagents: Transcript[] = [];
  for (const path of await subagentFiles(transcriptPath)) {
    subagents.push(await loadTranscript(path).catch(() => ({ entries: [], badRows: 1 })));
  }
  return withSubagents(main, subagents);
}

/** `isWanted` is asked about each line in order. */
export async function loadTranscript(path: string, isWanted = (_line: Buffer) => true): Promise<Transcript> {
  const reader = createReader();
  let longLines = 0;
  for await (const chunk of readChunks(path, () => longLines++)) {
    for (const line of linesOf(chunk)) if (isWanted(line)) reader.add(line.toString());
  }
  const { entries, badRows } = reader.finish();
  return { entries, badRows: badRows + longLines };
}
