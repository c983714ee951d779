import { isWaiting } from '../../../../engine/memory/entry/entry.ts';
import { memoOnOffer } from '../../../../engine/memory/progress/memo.ts';
import { offerText } from '../../../../engine/memory/progress/prompts.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { estimateTokens, formatTokens } from '../../../../engine/text/figures.ts';
import { checkoutOf } from '../../../../supervisor/memory/progress/checkout.ts';
import { memoFile } from '../../../../supervisor/memory/progress/store.ts';
import type { Command, DetailLine, ReviewContext } from '../../source.ts';
import { readListing } from './listing.ts';

export function previewCommand(text: Text): Command {
  return {
    key: 'v',
    label: text.memory.previewKey,
    run: async (context) => ({ page: { title: text.memory.previewTitle, lines: await previewLines(context) } }),
  };
}

async function previewLines(context: ReviewContext): Promise<DetailLine[]> {
  const { workspace, snapshot, nowMs } = context;
  const words = context.text.memory;
  const { entries, plan } = await readListing(context);
  const { text, notes, leftOut } = await plan();
  // A memo that cannot be read is not offered either.
  const record = await memoFile(workspace, await checkoutOf(workspace))
    .read()
    .catch(() => undefined);
  const memo = record && memoOnOffer(record, nowMs);
  const size = words.previewSize(
    notes.length,
    formatTokens(estimateTokens(text)),
    formatTokens(snapshot.settings['notes.budget']),
  );
  const said = leftOut.flatMap((item) => (item.reason === 'said' ? [`- ${item.entry.title} (${item.path})`] : []));
  const overBudget = leftOut.flatMap((item) => (item.reason === 'budget' ? [`- ${item.entry.title}`] : []));
  const overridden = leftOut.flatMap((item) => (item.reason === 'overridden' ? [`- ${item.entry.title}`] : []));
  const waiting = entries
    .filter((entry) => isWaiting(entry) && entry.state !== 'active')
    .map((entry) => `- ${entry.title}`);
  return [
    { text: size, style: 'heading' },
    ...(text ? text.split('\n').map((line) => ({ text: line })) : []),
    ...section(words.previewMemo, memo ? offerText(memo, nowMs).split('\n') : []),
    ...section(words.previewSaid(said.length), said, 'muted'),
    ...section(words.previewOverridden(overridden.length), overridden, 'muted'),
    ...section(words.previewWaiting(waiting.length), waiting, 'muted'),
    ...section(words.previewBudget(overBudget.length), overBudget, 'muted'),
  ];
}

function section(heading: string, lines: string[], style?: DetailLine['style']): DetailLine[] {
  if (lines.length === 0) return [];
  return [{ text: '' }, { text: heading, style: 'heading' }, ...lines.map((text) => ({ text, style }))];
}
