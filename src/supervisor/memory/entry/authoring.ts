import {
  type EntryDraft,
  type EntryWording,
  type MemoryEntry,
  maxBodyLength,
  newEntry,
} from '../../../engine/memory/entry/entry.ts';
import type { EntryChange } from '../../../engine/memory/entry/lifecycle.ts';
import { storedWording } from '../../../engine/memory/entry/wording.ts';
import type { Text } from '../../../engine/messages/table.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { titleKey } from '../../../engine/text/terms.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { changeEntries, updateEntry } from './store.ts';

/** What someone typed, ready to store. Throws where it cannot be. */
export function checkedWording(typed: EntryWording | undefined, { memory: words }: Text): EntryWording {
  const wording = storedWording(typed?.title ?? '', typed?.body ?? '');
  if (wording.title === '') throw new Error(words.needsTitle);
  if (wording.body.length > maxBodyLength) throw new Error(words.bodyTooLong(wording.title, maxBodyLength));
  return wording;
}

export async function addTyped(workspace: Workspace, draft: EntryDraft, text: Text): Promise<MemoryEntry> {
  const wording = checkedWording({ body: '', ...draft }, text);
  const { entry } = await changeEntries(workspace, ({ entries, newId }) => {
    const twin = entries.find(
      (other) => other.state !== 'deleted' && titleKey(other.title) === titleKey(wording.title),
    );
    if (twin) throw new Error(text.memory.titleTaken(twin.id, twin.title));
    const added = newEntry(newId(), { ...draft, ...wording, updated: localDate(Date.now()) });
    return { changed: [added], entry: added };
  });
  return entry;
}

/** A yes holds for what the user saw. If its wording or state has changed since, they must look again. */
export function updateAsSeen(
  workspace: Workspace,
  seen: MemoryEntry,
  change: EntryChange,
  text: Text,
): Promise<MemoryEntry> {
  return updateEntry(workspace, seen.id, (entry) => {
    if (substanceOf(entry) !== substanceOf(seen)) throw new Error(text.memory.changedMeanwhile(seen.title));
    return change(entry, localDate(Date.now()));
  });
}

function substanceOf({ title, body, state, pending }: MemoryEntry): string {
  const proposal = pending?.change === 'edit' ? [pending.title, pending.body] : pending?.change;
  return JSON.stringify([title, body, state, proposal]);
}
