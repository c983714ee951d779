import { plainLine } from '../../engine/text/plain.ts';
import type { Host } from '../../supervisor/terminal/types.ts';

/** Shows a few words in the pane without the UI, which may be what failed to load. */
export function showNote(host: Host, note: string): void {
  const show = () => {
    const lines = [''];
    // A character outside Latin-1 is counted as wide: a short line does no harm.
    const widthOf = (text: string) => text.replace(/[^\x00-\xff]/g, '  ').length;
    for (const word of plainLine(note).match(/[!-~]{1,20} ?|./gu) ?? []) {
      if (widthOf(lines.at(-1) + word) >= host.layout().columns) lines.push('');
      lines[lines.length - 1] += word;
    }
    host.showPanel(lines.map((line) => ` ${line}`).join('\n'));
  };
  host.on('layout', show);
  show();
}
