import type { Notice } from '../../engine/core/notice.ts';
import type { Host } from '../terminal/types.ts';

/** Without a pane, notices go to Claude Code's transcript, where a screen reader finds them. */
export function createPlainNotices(
  host: Pick<Host, 'layout'>,
  showLine: (text: string) => boolean,
): (notices: Notice[]) => void {
  const shown = new WeakSet<Notice>();
  return (notices) => {
    if (host.layout().kind !== 'plain') {
      for (const notice of notices) shown.add(notice);
      return;
    }
    // One that comes before the bridge has connected waits for the next change.
    for (const notice of notices) if (!shown.has(notice) && showLine(notice.text)) shown.add(notice);
  };
}
