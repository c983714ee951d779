import type { Notice } from '../../engine/core/notice.ts';
import { formatClock } from '../../engine/text/moments.ts';
import { withToneMark } from '../ui/rows.ts';
import { wrapWithin } from '../ui/wrap.ts';
import type { PaneLine, RowSegment, SectionInput } from './section.ts';

/** Long enough to read. In the row a notice hides the figures, so it goes sooner. */
const shownMs = { pane: 20_000, row: 6000 };
const maxNotices = 3;
const maxRows = { newest: 8, older: 3 };

/** What has just happened, the newest last. Trouble stays until the user's next message, since they may be away. */
export function noticeLines({ snapshot: { notices, conversation }, nowMs, columns }: SectionInput): PaneLine[] {
  const isUnseenTrouble = ({ tone, humanMessages }: Notice) =>
    (tone === 'warning' || tone === 'error') && humanMessages === conversation.humanMessages;
  // Plain news, such as that something is about to start, is overtaken by whatever comes next.
  const isNews = ({ atMs, tone }: Notice) =>
    nowMs - atMs < shownMs.pane && (tone !== 'info' || atMs === notices.at(-1)?.atMs);
  const shown = notices.filter((notice) => isNews(notice) || isUnseenTrouble(notice));
  return shown.slice(-maxNotices).flatMap((notice) => {
    const isNewest = notice.atMs === shown.at(-1)?.atMs;
    const rows = wrapWithin(noticeLine(notice), columns, isNewest ? maxRows.newest : maxRows.older);
    return rows.map((left) => ({ left, style: notice.tone, isOptional: !isNewest }));
  });
}

/** Of a reply in several lines, the first. */
export function noticeSegments({ snapshot: { notices }, nowMs }: SectionInput): RowSegment[] {
  const notice = notices.find(({ atMs }) => atMs === notices.at(-1)?.atMs && nowMs - atMs < shownMs.row);
  return notice ? [{ text: withToneMark(notice.tone, notice.text), style: notice.tone, priority: 100 }] : [];
}

/** `14:05 ! Notes not updated`. */
export function noticeLine({ atMs, tone, text }: Notice): string {
  return `${formatClock(atMs)} ${withToneMark(tone, text.trim())}`;
}
