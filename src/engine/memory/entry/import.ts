import * as z from 'zod/mini';
import { redact, redactDeep } from '../../redaction/redact.ts';
import { clip } from '../../text/plain.ts';
import { titleKey } from '../../text/terms.ts';
import { type EntryDraft, type EntryState, type MemoryEntry, maxBodyLength, maxEvidence, newEntry } from './entry.ts';
import { storedFields } from './entry-file.ts';
import { storedWording } from './wording.ts';

export const maxImportEntries = 10_000;
/** Room for that many full entries. Counting lines is quick, and reading millions of them is not. */
export const maxImportLines = 50 * maxImportEntries;

const maxEvidenceLength = 2000;
/** Redacting megabytes takes seconds. Past this, text is cut first: too far from what is kept to halve a secret there. */
const maxRedactedLength = 2 * maxBodyLength;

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
    const { title, body } = storedWording(
      clip(draft.title, maxRedactedLength),
      clip(draft.body ?? '', maxRedactedLength),
    );
    // Within one file, two entries may share a title and still say different things.
    const content = `${draft.kind}\n${titleKey(title)}\n${body}`;
    if (title === '' || known.has(titleKey(title)) || seen.has(content)) continue;
    seen.add(content);
    if (body.length > maxBodyLength || Math.max(draft.title.length, draft.body?.length ?? 0) > maxRedactedLength) {
      tooLong.push(title);
      continue;
    }
    const evidence = (draft.evidence ?? [])
      .slice(-maxEvidence)
      .map((item) => ({ ...item, text: shortened(item.text), quote: shortened(item.quote) }));
    const wanted: EntryState = draft.state ?? 'active';
    changed.push({
      ...newEntry(newId(), { ...redactDeep({ ...draft, title, body, evidence }), origin: 'imported', updated: today }),
      ...(mustWait ? { state: 'proposed', waitReason: 'hosted', pinned: false } : { state: wanted }),
    });
  }
  return { changed, tooLong, skipped: drafts.length - changed.length - tooLong.length };
}

function shortened(text: string | undefined): string | undefined {
  return text && clip(redact(clip(text, maxRedactedLength)), maxEvidenceLength);
}
