import {
  type EntryDraft,
  type EntryWording,
  type MemoryEntry,
  maxBodyLength,
  newEntry,
} from '../../../engine/memory/entry/entry.ts';
import { type EntryChange, restored, widenOffered } from '../../../engine/memory/entry/lifecycle.ts';
import { storedWording } from '../../../engine/memory/entry/wording.ts';
import { speaksOfAllProjects } from '../../../engine/memory/learning/cues.ts';
import { entryMessages } from '../../../engine/memory/messages/entries.ts';
import { fileMessages } from '../../../engine/memory/messages/files.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { titleKey } from '../../../engine/text/terms.ts';
import { inUserLanguage } from '../../storage/language.ts';
import { inScope } from '../../storage/scope.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { changeEntries, checkTitleIsFree, namesakeAmong, readStore, updateEntry } from './store.ts';

/** What someone typed, ready to store. Throws where it cannot be. */
export function checkedWording(typed: EntryWording | undefined): EntryWording {
  const wording = storedWording(typed?.title ?? '', typed?.body ?? '');
  if (wording.title === '') throw new Error(inUserLanguage(entryMessages.needsTitle));
  if (wording.body.length > maxBodyLength)
    throw new Error(inUserLanguage(entryMessages.bodyTooLong(wording.title, maxBodyLength)));
  return wording;
}

export async function addTyped(workspace: Workspace, draft: EntryDraft): Promise<MemoryEntry> {
  const wording = checkedWording({ body: '', ...draft });
  const { entry } = await changeEntries(inScope(workspace, draft.scope ?? 'project'), ({ entries, newId }) => {
    checkTitleIsFree(entries, wording.title);
    const added = madeNow(newId(), { ...draft, ...wording });
    return { changed: [added], entry: added };
  });
  return entry;
}

/** Like `addTyped`, but the user's own words also take the place of a namesake, and put it to use. */
export async function remember(workspace: Workspace, draft: EntryDraft): Promise<MemoryEntry> {
  const wording = checkedWording({ body: '', ...draft });
  const { entries } = await readStore(inScope(workspace, draft.scope ?? 'project'));
  const twin = namesakeAmong(entries, wording.title);
  if (!twin || draft.state === 'proposed') return addTyped(workspace, draft);
  // The body of a namesake that is not in use may be the model's, and the user has not seen it.
  const change: EntryChange = (entry, today) =>
    entry.state === 'active' ? entry : restored({ ...entry, ...wording }, today);
  return updateAsSeen(workspace, twin, change);
}

/** Throws if another entry of the same scope has the new title. */
export async function checkRewording(workspace: Workspace, entry: MemoryEntry, { title }: EntryWording): Promise<void> {
  if (titleKey(title) === titleKey(entry.title)) return;
  checkTitleIsFree((await readStore(inScope(workspace, entry.scope))).entries, title);
}

/** A yes holds for what the user saw. If its wording or state has changed since, they must look again. */
export function updateAsSeen(workspace: Workspace, seen: MemoryEntry, change: EntryChange): Promise<MemoryEntry> {
  const apply = (entry: MemoryEntry) => {
    if (substanceOf(entry) !== substanceOf(seen))
      throw new Error(inUserLanguage(fileMessages.changedMeanwhile(seen.title)));
    return change(entry, localDate(Date.now()));
  };
  return updateEntry(workspace, seen.id, apply, seen.scope);
}

function madeNow(id: string, draft: EntryDraft): MemoryEntry {
  const entry = newEntry(id, { ...draft, updated: localDate(Date.now()) });
  return speaksOfAllProjects(entry.title) ? widenOffered(entry) : entry;
}

function substanceOf({ title, body, state, pending }: MemoryEntry): string {
  const proposal = pending?.change === 'edit' ? [pending.title, pending.body] : pending?.change;
  return JSON.stringify([title, body, state, proposal]);
}
