import type { Notice } from '../../engine/core/notice.ts';
import { formatMoment } from '../../engine/text/moments.ts';
import { cut } from '../ui/cells.ts';
import { type Row, withToneMark } from '../ui/rows.ts';
import { wrapText } from '../ui/wrap.ts';
import { type Block, type Piece, ranks } from './blocks.ts';
import type { SectionInput } from './section.ts';

const maxNotices = 8;
const recentNotices = 2;
const maxNoticeRows = { latest: 10, older: 4 };

/** Newest first, so that the oldest are the ones to go. The lines of one reply keep their order. */
export function noticesBlock(freshNotices: Notice[], { snapshot, columns }: SectionInput): Block {
  const newest = snapshot.notices.slice(-maxNotices).sort((first, second) => second.atMs - first.atMs);
  return newest.map((notice, index): Piece => {
    const isLatest = notice.atMs === newest[0]?.atMs;
    const rows = noticeRows(notice, isLatest, columns);
    if (isLatest && freshNotices.includes(notice)) return { rows, rank: index === 0 ? ranks.urgent : ranks.detail };
    if (isLatest && (notice.tone === 'warning' || notice.tone === 'error')) return { rows, rank: ranks.lastTrouble };
    return { rows, rank: index < recentNotices ? ranks.recentNotice : ranks.oldNotice };
  });
}

function noticeRows(notice: Notice, isLatest: boolean, columns: number): Row[] {
  const maxRows = isLatest ? maxNoticeRows.latest : maxNoticeRows.older;
  const style = isLatest || notice.tone === 'error' ? notice.tone : 'muted';
  const rows = wrapText(noticeLine(notice), columns);
  if (rows.length > maxRows) rows.splice(maxRows - 1, Infinity, cut(rows.slice(maxRows - 1).join(' '), columns));
  return rows.map((text) => [{ text, style }]);
}

/** `14:05 ! Notes not updated`. */
export function noticeLine({ atMs, tone, text }: Notice): string {
  return `${formatMoment(atMs).slice(-'HH:MM'.length)} ${withToneMark(tone, text.trim())}`;
}
