import { type MemoryEntry, wordingOf } from '../../../engine/memory/entry/entry.ts';
import type { ListedFile, RunOutcome } from '../../../engine/memory/events.ts';
import { learn } from '../../../engine/memory/learning/learn.ts';
import { emptyOutcome } from '../../../engine/memory/learning/outcome.ts';
import { notesPrompt, notesSystemPrompt, replySchema } from '../../../engine/memory/learning/prompt.ts';
import { provenanceOf } from '../../../engine/memory/learning/provenance.ts';
import { parseReply } from '../../../engine/memory/learning/reply.ts';
import { withMemo } from '../../../engine/memory/progress/memo.ts';
import { withoutOutsideText } from '../../../engine/memory/progress/vet.ts';
import type { Settings } from '../../../engine/settings/types.ts';
import { errorMessage } from '../../../engine/text/errors.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { inScope } from '../../storage/scope.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { readInstructionFiles } from '../delivery/instruction-files.ts';
import { changeEntries, readStore, updateEntry } from '../entry/store.ts';
import { memoFile } from '../progress/store.ts';
import { type Backlog, discardBacklog } from './backlog.ts';

export interface Question {
  request: { system: string; prompt: string; schema: Record<string, unknown> };
  /** Each entry as it stood, so that an edit made while the model thinks is not overwritten. */
  shown: Record<string, string>;
}

export interface Answered {
  backlog: Backlog;
  shown: Question['shown'];
  replyText: string;
  approval: Settings['notes.approval'];
}

export async function draftQuestion(
  workspace: Workspace,
  backlog: Backlog,
  listed: ListedFile[] | undefined,
): Promise<Question> {
  const { entries: own, removedTitles } = await readStore(workspace);
  const entries = [...(await sharedEntries(workspace)), ...own];
  const instructionFiles = await readInstructionFiles(workspace, listed);
  // A memo that cannot be read is reported when it is offered or replaced.
  const record = await memoFile(workspace, backlog.place)
    .read()
    .catch(() => undefined);
  const today = localDate(Date.now());
  const prompt = notesPrompt({
    rows: backlog.rows,
    entries,
    removedTitles,
    instructionFiles,
    memo: record?.memo,
    today,
  });
  return {
    request: { system: notesSystemPrompt, prompt, schema: replySchema },
    shown: Object.fromEntries(entries.map((entry) => [entry.id, wordingOf(entry)])),
  };
}

/** Applies the reply, and only then moves the checkpoint. */
export async function commitReply(
  workspace: Workspace,
  answered: Answered,
): Promise<RunOutcome & { memoProblem?: string }> {
  const { backlog, shown, approval } = answered;
  const reply = parseReply(answered.replyText);
  if (!reply) return { ...emptyOutcome, failure: { reason: 'unusable' } };
  const { conversation, slices, rows } = backlog;
  const provenance = provenanceOf(rows);
  const nowMs = Date.now();
  const endedAtMs = rows.at(-1)?.atMs ?? nowMs;
  const run = { actions: reply.actions, provenance, conversation, slices, endedAtMs, nowMs, approval, shown };
  const shared = await sharedEntries(workspace);
  const { tally, learned } = await changeEntries(workspace, ({ entries, removedTitles, newId }) => {
    const { changed, tally } = learn([...shared, ...entries], { ...run, removedTitles, newId });
    return { changed: changed.filter((entry) => entry.scope === 'project'), learned: changed, tally };
  });
  for (const entry of learned.filter(({ scope }) => scope === 'user')) {
    // An entry that was changed since we read it is another object, and that change stands.
    await updateEntry(workspace, entry.id, (current) => (shared.includes(current) ? entry : current), 'user');
  }
  const progress = reply.progress && withoutOutsideText(reply.progress, provenance);
  // A damaged memo file must not hold the checkpoint back, or the same text would be paid for at every run.
  const memoProblem = await (progress &&
    memoFile(workspace, backlog.place)
      .update((record) => withMemo(record, { ...progress, conversation, asOfMs: endedAtMs, isOffered: false }))
      .then(() => undefined, errorMessage));
  await discardBacklog(workspace, backlog);
  return { conversations: 1, tally, rejected: reply.rejected.length, memoProblem };
}

/** One that was deleted for all projects may still be taught to this one. */
async function sharedEntries(workspace: Workspace): Promise<MemoryEntry[]> {
  return (await readStore(inScope(workspace, 'user'))).entries.filter((entry) => entry.state !== 'deleted');
}
