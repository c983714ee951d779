import { formatClock } from '../../../engine/text/moments.ts';
import { clip } from '../../../engine/text/plain.ts';
import { isRecent, type PaneLine, type RowSegment, type Section } from '../section.ts';

/** How long a hit stands out in the pane, and stays in the row. */
const freshHitMs = 20_000;
const rowSubjectLength = 24;

export const guardsSection: Section = {
  lines({ snapshot: { guards }, text: { guards: words }, nowMs }) {
    const counts = [words.onCount(guards.on), ...(guards.hits > 0 ? [words.hitCount(guards.hits)] : [])];
    const lines: PaneLine[] = [{ left: words.title, right: counts.join(' · '), style: 'heading' }];
    if (guards.problem) lines.push({ left: words.fileUnreadable, style: 'error' });
    if (guards.isDrafting) lines.push({ left: words.drafting, style: 'muted' });
    const hit = guards.recentHits.at(-1);
    if (hit && isRecent(hit.atMs, nowMs)) {
      const left = `${formatClock(hit.atMs)} ${words.outcome(hit.mode)}  ${hit.subject}`;
      lines.push({ left, style: nowMs - hit.atMs < freshHitMs ? 'warning' : 'muted' });
    }
    return lines;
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
