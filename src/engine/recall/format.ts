import type { Spoken } from '../messages/define.ts';
import { formatMoment } from '../text/moments.ts';
import { clip, plainLine } from '../text/plain.ts';
import type { Found, Gaps, Hit } from './hit.ts';
import type { recallMessages } from './messages.ts';
import type { Page } from './reading.ts';

type Words = Spoken<typeof recallMessages>;

const toolNameCharacters = 80;

/** Who said it, when, in which part, and how it ended. */
export function describeHit(hit: Hit, text: Words): string {
  const tool = hit.tool && clip(plainLine(hit.tool), toolNameCharacters);
  return [
    tool ? (hit.isInput ? text.toolInput : text.toolOutput)(tool) : text.role(hit.role),
    hit.isSubagent && text.inSubagent,
    hit.atMs > 0 && formatMoment(hit.atMs),
    hit.part && text.part(hit.part),
    hit.isFailed && text.failed,
    hit.isRewound && text.rewound,
    hit.lacks && text.lacks(plainLine(hit.lacks)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The command that a result came from, or the question that the user answered. An input holds its own. */
export function describeSubject({ role, subject, isInput }: Hit, text: Words): string | undefined {
  if (!subject || isInput) return undefined;
  return role === 'user' ? `${text.answering}: ${subject}` : `> ${subject}`;
}

export function describeGaps({ badRows, unreadFiles, deletedTranscripts }: Gaps, text: Words): string[] {
  return [
    badRows > 0 && text.badRows(badRows),
    unreadFiles > 0 && text.unreadFiles(unreadFiles),
    deletedTranscripts > 0 && text.deletedTranscripts(deletedTranscripts),
  ].filter((line) => line !== false);
}

export function describeCount({ hits, hasMore }: Found, text: Words): string {
  const nearMisses = hits.filter(({ lacks }) => lacks).length;
  if (nearMisses > 0) return text.withNearMisses(hits.length - nearMisses, nearMisses);
  return hits.length === 0 ? text.noHits : text.hits(hits.length, hasMore);
}

/** Every line that came from a transcript is marked, so that none can pass for a heading of ours. */
export function formatHits(hits: Hit[], text: Words): string[] {
  return hits.map((hit) => {
    const subject = describeSubject(hit, text);
    const quoted = hit.text.split('\n').map((line) => `| ${line}`.trimEnd());
    const answer = hit.nextPrompt ? [text.nextPrompt(hit.nextPrompt)] : [];
    return [`${describeHit(hit, text)} · ${hit.address}`, ...(subject ? [subject] : []), ...quoted, ...answer].join(
      '\n',
    );
  });
}

export function formatPage({ hits, nextAddress }: Page, text: Words): string[] {
  return [...formatHits(hits, text), ...(nextAddress ? [text.nextPage(nextAddress)] : [])];
}
