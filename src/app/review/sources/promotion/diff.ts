import { structuredPatch } from 'diff';
import type { Text } from '../../../../engine/messages/table.ts';
import { matcherLine } from '../../../../engine/promotion/hook-script.ts';
import type { FileChange } from '../../../../engine/promotion/plan.ts';
import type { Command, DetailLine } from '../../source.ts';

const styles: Record<string, DetailLine['style']> = { '+': 'added', '-': 'removed' };

/** Every changed line, but for the hook's generated matcher, which is summed up unless `isWhole`. */
export function diffLines(changes: FileChange[], text: Text, isWhole = false): DetailLine[] {
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    const title =
      before === undefined
        ? text.promotion.newFile(path)
        : after === undefined
          ? text.promotion.removedFile(path)
          : path;
    const lines = linesOf(change, text);
    const shownCount =
      !isWhole && holdsMatcher(change)
        ? lines.findIndex((line) => line.text.slice(1) === matcherLine) + 1
        : lines.length;
    const hidden = lines.slice(shownCount);
    const kilobytes = Math.round(hidden.reduce((sum, line) => sum + line.text.length, 0) / 1000);
    const summary: DetailLine[] =
      hidden.length > 0 ? [{ text: text.promotion.matcher(hidden.length, kilobytes), style: 'muted' }] : [];
    return [{ text: '' }, { text: title, style: 'heading' }, ...lines.slice(0, shownCount), ...summary];
  });
}

/** The key that shows what `diffLines` sums up, where it does. */
export function wholeDiffCommands(title: string, changes: FileChange[], text: Text, commands?: Command[]): Command[] {
  const run = async () => ({ page: { title, lines: diffLines(changes, text, true), commands } });
  return changes.some(holdsMatcher) ? [{ key: 'f', label: text.promotion.viewWhole, run }] : [];
}

function holdsMatcher({ before, after }: FileChange): boolean {
  return (before === undefined || after === undefined) && (before ?? after ?? '').includes(`\n${matcherLine}\n`);
}

function linesOf({ path, before = '', after = '' }: FileChange, text: Text): DetailLine[] {
  const { hunks } = structuredPatch(path, path, before, after, undefined, undefined, { context: 3 });
  return hunks.flatMap((hunk): DetailLine[] => [
    ...(before && after
      ? [
          {
            text: `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
            style: 'muted' as const,
          },
        ]
      : []),
    ...hunk.lines.map(
      (line): DetailLine =>
        line.startsWith('\\')
          ? { text: text.promotion.noFinalNewline, style: 'muted' }
          : { text: line, style: styles[line.charAt(0)] },
    ),
  ]);
}
