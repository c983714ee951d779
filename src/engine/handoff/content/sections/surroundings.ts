import { formatMoment } from '../../../text/moments.ts';
import { addressOf } from '../../../transcript/address.ts';
import type { RunningWork } from '../chain.ts';
import type { DiskFacts, Facts } from '../facts.ts';
import { framing } from '../prompts.ts';
import { item, section, sectionOfSections } from './section.ts';

const listedDirtyFiles = 60;

/** `goal` is that of the part now ending. Only our own summary states one. */
export function surroundingSections(facts: Facts, place: DiskFacts, goal?: string): string[] {
  const unlisted = place.dirtyFiles.length - listedDirtyFiles;
  return [
    section('active-goal', [place.activeGoal]),
    section('working-directory', [
      place.directory,
      place.branch && `branch ${place.branch}`,
      ...place.dirtyFiles.slice(0, listedDirtyFiles),
      unlisted > 0 && framing.moreDirtyFiles(unlisted),
    ]),
    section('still-running', (facts.chain.running ?? []).map(describeRunning)),
    earlierPartsSection(facts, goal),
    section('old-conversation', [
      `id ${facts.sessionId}`,
      facts.transcriptPath && `transcript ${facts.transcriptPath}`,
    ]),
  ];
}

/** Claude Code reads these files again after a compaction. After a clear it does not, so they go with the handoff. */
export function openFilesSection({ openFiles = [] }: DiskFacts): string {
  const files = openFiles.map(({ path, text }) => section('open-file', [item(path), text ?? framing.fileNotShown]));
  return sectionOfSections('open-files', [files.length > 0 && framing.openFiles, ...files]);
}

function describeRunning({ id, kind, isRecurring, description }: RunningWork): string {
  return item(`${kind}${isRecurring ? ', recurring' : ''}: ${description}${id ? ` (id ${id})` : ''}`);
}

function earlierPartsSection({ chain, sessionId, atMs, canRecall }: Facts, goal?: string): string {
  const parts = [
    ...(chain.earlierParts ?? []),
    ...(goal ? [{ goal, sessionId, endedMs: atMs, rowId: undefined }] : []),
  ];
  const lines = parts.map((part, index) => {
    // A part that followed a handoff in place starts where the one before it ended.
    const previous = parts[index - 1];
    const address = addressOf(part.sessionId, previous?.sessionId === part.sessionId ? previous.rowId : undefined);
    const where = canRecall ? framing.recallAddress(address) : `conversation ${part.sessionId}`;
    return item(`${formatMoment(part.endedMs)}, ${where}: ${part.goal}`);
  });
  return section('earlier-parts', [lines.length > 0 && framing.earlierParts, ...lines]);
}
