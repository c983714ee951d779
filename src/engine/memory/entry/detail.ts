import type { Text } from '../../messages/table.ts';
import { type Evidence, isWaiting, type MemoryEntry, shortIdLength } from './entry.ts';

export interface Line {
  text: string;
  style?: 'heading' | 'muted' | 'added' | 'removed' | 'warning' | 'path';
}

const blank: Line = { text: '' };

/** An entry in full, for the review view and `ctx memory show`. */
export function entryDetail(entry: MemoryEntry, path: string, { memory: words }: Text, remark?: string): Line[] {
  const { pending, promotion, waitReason } = entry;
  const facts = [
    words.kindName(entry.type ?? entry.kind),
    words.scopeName(entry.scope),
    words.stateName(entry.isStale ? 'stale' : entry.state),
    entry.pinned && words.pinnedMark,
    entry.count > 1 && words.seen(entry.count),
    promotion?.status === 'promoted' && words.promotedTo(promotion.path),
  ];
  const evidence = [
    ...entry.evidence,
    ...(pending && 'evidence' in pending && pending.evidence ? [pending.evidence] : []),
  ];
  const cite = ({ date, conversation, text, quote }: Evidence): Line[] => [
    { text: words.source(date, conversation?.slice(0, shortIdLength)), style: 'muted' },
    ...(quote ? [{ text: words.youSaid(quote) }] : []),
    ...(text ? [{ text }] : []),
  ];
  return [
    ...wordingLines(entry),
    blank,
    ...(pending ? [{ text: words.pendingChange(pending.change), style: 'warning' as const }] : []),
    ...(waitReason && isWaiting(entry) ? [{ text: words.waitReason(waitReason), style: 'warning' as const }] : []),
    ...(remark ? [{ text: remark, style: 'warning' as const }] : []),
    { text: facts.filter(Boolean).join(' · '), style: 'muted' },
    blank,
    ...(evidence.length > 0 ? [{ text: words.evidenceHeading, style: 'heading' as const }] : []),
    ...evidence.toReversed().flatMap(cite),
    { text: words.origin(entry.origin, entry.updated), style: 'muted' },
    { text: path, style: 'path' },
  ];
}

function wordingLines({ title, body, pending }: MemoryEntry): Line[] {
  const linesOf = (heading: string, text: string) => [heading, ...(text ? text.split('\n') : [])];
  const now = linesOf(title, body);
  if (pending?.change !== 'edit')
    return now.map((text, index) => ({ text, style: index === 0 ? 'heading' : undefined }));
  const then = linesOf(pending.title, pending.body);
  return [
    ...now.filter((text) => !then.includes(text)).map((text): Line => ({ text: `- ${text}`, style: 'removed' })),
    ...then.map((text): Line => (now.includes(text) ? { text: `  ${text}` } : { text: `+ ${text}`, style: 'added' })),
  ];
}
