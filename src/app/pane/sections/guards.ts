import { actions } from '../../../engine/core/actions.ts';
import type { PastHit } from '../../../engine/guards/history.ts';
import { formatMoment } from '../../../engine/text/moments.ts';
import { clip } from '../../../engine/text/plain.ts';
import type { PaneLine, RowSegment, Section } from '../section.ts';

/** How long a hit stands out in the pane, and stays in the row. */
const freshHitMs = 20_000;
const rowSubjectLength = 24;

export const guardsSection: Section = {
  lines({ snapshot: { guards }, text: { guards: words }, nowMs, prefix }) {
    const counts = [words.onCount(guards.on), ...(guards.hits > 0 ? [words.hitCount(guards.hits)] : [])];
    const hitLine = (hit: PastHit, index: number): PaneLine => ({
      left: `${formatMoment(hit.atMs).slice(-5)} ${words.outcome(hit.mode)}  ${hit.subject}`,
      style: nowMs - hit.atMs < freshHitMs ? 'warning' : 'muted',
      isOptional: index < guards.recentHits.length - 1,
    });
    const lines: PaneLine[] = [{ left: words.title, right: counts.join(' · '), style: 'heading' }];
    if (guards.problem) lines.push({ left: words.fileUnreadable, style: 'error' });
    if (guards.waiting > 0)
      lines.push({ left: words.awaitingApproval(guards.waiting, `${prefix} ${actions.review.key}`) });
    if (guards.isDrafting) lines.push({ left: words.drafting, style: 'muted' });
    return [...lines, ...guards.recentHits.map(hitLine)];
  },

  row({ snapshot: { guards }, text: { guards: words }, nowMs }) {
    const segments: RowSegment[] = [];
    const hit = guards.recentHits.at(-1);
    if (guards.problem) segments.push({ text: words.fileUnreadable, style: 'error', priority: 55 });
    if (hit && nowMs - hit.atMs < freshHitMs) {
      const text = `${words.outcome(hit.mode)} ${clip(hit.subject, rowSubjectLength)}`;
      segments.push({ text, style: 'warning', priority: 45 });
    }
    return segments;
  },
};
