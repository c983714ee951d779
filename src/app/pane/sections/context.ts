import { handoffLimit } from '../../../engine/conversation/limit.ts';
import { formatTokens } from '../../../engine/text/figures.ts';
import { describeShares } from '../../../engine/usage/describe.ts';
import { mainShares } from '../../../engine/usage/shares.ts';
import { widthOf } from '../../ui/cells.ts';
import type { PaneLine, Section, SectionInput } from '../section.ts';

/** The forecast follows the pace of this many turns: enough to even out one large read, few enough to notice a change. */
const paceTurns = 8;
/** Further ahead than this, a forecast says nothing. */
const maxTurnsLeft = 99;
const nearlyFullShare = 0.9;
const maxPercent = 999;

export const contextSection: Section = {
  lines(input) {
    const { snapshot, text } = input;
    const meter = readMeter(input);
    const isStarting = snapshot.conversation.bridge.state === 'waiting';
    const right = meter?.figures ?? (isStarting ? text.pane.starting : text.pane.noFigures);
    const heading: PaneLine = { left: text.pane.context, right, style: 'heading' };
    if (!meter?.limit) return [heading, ...shareLines(input)];
    const { share, percent, style, roomTokens } = meter.limit;
    const forecast = forecastOf(input, roomTokens);
    return [
      heading,
      { left: '', gauge: share, right: percent.padStart('100%'.length), style },
      ...(forecast ? [{ left: forecast, style: 'muted' as const }] : []),
      ...shareLines(input),
    ];
  },

  row(input) {
    const meter = readMeter(input);
    if (!meter) return [{ text: 'ctx-claude', style: 'muted', priority: 10 }];
    const words = [input.text.pane.context, meter.figures, meter.limit?.percent].filter(Boolean);
    return [{ text: words.join(' '), style: meter.limit?.style, priority: 50 }];
  },
};

/** As many of the main shares as fit on one line. */
function shareLines({ snapshot, text, columns }: SectionInput): PaneLine[] {
  const shares = mainShares(snapshot.usage.shares);
  const left = shares
    .map((_, dropped) => describeShares(shares.slice(0, shares.length - dropped), text))
    .find((line) => widthOf(line) <= columns);
  return left ? [{ left, style: 'muted', isOptional: true }] : [];
}

function readMeter({ snapshot: { settings, conversation }, text }: SectionInput) {
  const tokens = conversation.contextTokens ?? conversation.estimatedTokens;
  if (tokens === undefined) return undefined;
  const size = `${conversation.contextTokens === undefined ? '~' : ''}${formatTokens(tokens)}`;
  // Claude Code's own point usually binds, and it is known only once the model has answered.
  const isLimitKnown = conversation.autoCompactTokens !== undefined || conversation.isAutoCompactOn === false;
  const limit = isLimitKnown ? handoffLimit(settings, conversation) : undefined;
  if (!limit) return { figures: size };
  const share = tokens / Math.max(1, limit.tokens);
  return {
    figures: text.pane.tokensOf(size, formatTokens(limit.tokens)),
    limit: {
      share,
      percent: `${Math.min(maxPercent, Math.floor(share * 100))}%`,
      roomTokens: limit.tokens - tokens,
      style: share >= nearlyFullShare ? ('warning' as const) : undefined,
    },
  };
}

function forecastOf({ snapshot, text }: SectionInput, roomTokens: number): string | undefined {
  const { conversation, handoff } = snapshot;
  if (handoff.stage !== 'none') return undefined;
  if (roomTokens <= 0) return text.pane.overLimit;
  const recent = conversation.growth.slice(-paceTurns - 1);
  const tokensPerTurn = ((recent.at(-1) ?? 0) - (recent[0] ?? 0)) / Math.max(1, recent.length - 1);
  const turns = Math.ceil(roomTokens / tokensPerTurn);
  if (tokensPerTurn <= 0 || turns > maxTurnsLeft) return undefined;
  return handoff.hindrance ? text.pane.fullIn(turns) : text.pane.handoffIn(turns);
}
