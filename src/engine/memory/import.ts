import * as z from 'zod/mini';
import { redactDeep } from '../redaction/redact.ts';
import { clip } from '../text/plain.ts';
import { type EntryDraft, type EntryState, type MemoryEntry, maxBodyLength, maxEvidence, newEntry } from './entry.ts';
import { storedFields } from './entry-file.ts';
import { titleKey } from './terms.ts';
import { storedWording } from './wording.ts';

export const maxImportEntries = 10_000;

const { kind, type, state, count, promotion, evidence } = storedFields.shape;

/** What `export --format json` writes. */
export const exportedEntries = z.object({
  entries: z.array(
    z.object({
      ...{ kind: z._default(kind, 'memory'), type, state, count, promotion, evidence },
      title: z.string().check(z.regex(/\S/)),
      body: z.optional(z.string()),
      pinned: z.optional(z.boolean()),
    }),
  ),
});

export interface ImportInput {
  entries: MemoryEntry[];
  firstTitles: string[];
  newId(): string;
  today: string;
  mustWait: boolean;
}

/** What is new among the drafts. A title that we have had before is skipped, even if since deleted or reworded. */
export function importDrafts(drafts: EntryDraft[], { entries, firstTitles, newId, today, mustWait }: ImportInput) {
  const known = new Set([...entries.map((entry) => entry.title), ...firstTitles].map(titleKey));
  const seen = new Set<string>();
  const changed: MemoryEntry[] = [];
  const tooLong: string[] = [];
  for (const draft of drafts) {
    const { title, body } = storedWording(draft.title, draft.body ?? '');
    // Within one file, two entries may share a title and still say different things.
    const content = `${draft.kind}\n${titleKey(title)}\n${body}`;
    if (title === '' || known.has(titleKey(title)) || seen.has(content)) continue;
    seen.add(content);
    if (body.length > maxBodyLength) {
      tooLong.push(title);
      continue;
    }
    const wanted: EntryState = draft.state ?? 'active';
    changed.push({
      ...newEntry(newId(), { ...redactDeep(draft), title, body, origin: 'imported', updated: today }),
      evidence: redactDeep(draft.evidence ?? [])
        .slice(-maxEvidence)
        .map((item) => ({
          ...item,
          text: item.text && clip(item.text, 2000),
          quote: item.quote && clip(item.quote, 2000),
        })),
      ...(mustWait ? { state: 'proposed', waitReason: 'hosted', pinned: false } : { state: wanted }),
    });
  }
  return { changed, tooLong, skipped: drafts.length - changed.length - tooLong.length };
}
