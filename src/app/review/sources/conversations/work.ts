import type { Work } from '../../../../engine/recall/work.ts';
import { formatDuration, formatTokens } from '../../../../engine/text/figures.ts';
import { formatMoment } from '../../../../engine/text/moments.ts';
import type { DetailLine, Entry, ReviewContext } from '../../source.ts';
import { reopenCommand } from './reopen.ts';

export function workEntry(work: Work, { snapshot, nowMs, text: { search: text } }: ReviewContext): Entry {
  const isOpen = work.sessionId === snapshot.conversation.id;
  const size = work.contextTokens ? formatTokens(work.contextTokens) : undefined;
  const facts = (...known: (string | false | undefined)[]) => known.filter(Boolean).join(' · ');
  const parts = work.parts > 1 && text.parts(work.parts);
  return {
    id: work.sessionId,
    badge: isOpen ? text.thisOne : text.age(formatDuration(nowMs - work.lastActiveMs)),
    tone: isOpen ? 'good' : undefined,
    title: facts(work.goal, work.nextStep && text.next(work.nextStep)),
    note: facts(work.branch, size),
    detail: () => [
      { text: work.goal, style: 'heading' },
      { text: facts(work.branch, formatMoment(work.lastActiveMs), size && text.size(size), parts), style: 'muted' },
      { text: work.transcriptPath, style: 'path' },
      ...section(text.nextStep, work.nextStep),
      ...section(text.lastPrompt, work.lastPrompt),
      ...section(text.lastReply, work.lastReply),
    ],
    commands: () => (isOpen ? [] : [reopenCommand(work.sessionId, text.reopen)]),
  };
}

function section(heading: string, body: string | undefined): DetailLine[] {
  return body ? [{ text: '' }, { text: heading, style: 'heading' }, { text: body }] : [];
}
