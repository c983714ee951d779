import { handoffLimit } from '../../../engine/handoff/machine/limit.ts';
import { formatTokens } from '../../../engine/text/figures.ts';
import { widthOf } from '../../ui/cells.ts';
import type { PaneLine, Section, SectionInput } from '../section.ts';

const sparks = '▁▂▃▄▅▆▇█';
/** The estimate follows the pace of this many turns: enough to even out one large read, few enough to notice a change. */
const paceTurns = 8;
const maxTurnsLeft = 99;
const nearlyFull = 0.9;

export const contextSection: Section = {
  lines(input) {
    const { snapshot, text, columns } = input;
    const meter = readMeter(input);
    if (!meter) {
      const isStarting = snapshot.conversation.bridge.state === 'waiting';
      return [
        { left: text.pane.context, right: isStarting ? text.pane.starting : text.pane.noFigures, style: 'heading' },
      ];
    }
    const percent = ` ${meter.percent}%`;
    const lines: PaneLine[] = [
      { left: text.pane.context, right: meter.figures, style: 'heading' },
      { left: bar(meter.share, columns - Math.max(4, percent.length)) + percent.padStart(4), style: meter.style },
      { left: limitCaption(input, meter.boundBy), style: 'muted', wraps: true },
    ];
    return [...lines, ...growthLines(input, meter.tokens, meter.limitTokens)];
  },

  row(input) {
    const { text } = input;
    const meter = readMeter(input);
    if (!meter) return [{ text: 'ctx-claude', style: 'muted', priority: 10 }];
    return [{ text: `${text.pane.context} ${meter.figures} ${meter.percent}%`, style: meter.style, priority: 50 }];
  },
};

function readMeter({ snapshot: { settings, conversation }, text }: SectionInput) {
  const limit = handoffLimit(settings, conversation);
  const tokens = conversation.contextTokens;
  if (!limit || tokens === undefined) return undefined;
  const share = tokens / Math.max(1, limit.tokens);
  return {
    tokens,
    limitTokens: limit.tokens,
    boundBy: limit.boundBy,
    share,
    percent: Math.min(999, Math.floor(share * 100)),
    figures: text.pane.tokensOf(formatTokens(tokens), formatTokens(limit.tokens)),
    style: share >= nearlyFull ? ('warning' as const) : undefined,
  };
}

function bar(share: number, columns: number): string {
  const cells = Math.max(0, columns);
  const filled = Math.min(cells, Math.round(share * cells));
  return '█'.repeat(filled) + '░'.repeat(cells - filled);
}

function limitCaption({ snapshot, text }: SectionInput, boundBy: 'threshold' | 'window' | 'auto-compact'): string {
  const limit = {
    threshold: text.pane.limitThreshold,
    window: text.pane.limitWindow(Math.round(snapshot.settings['handoff.windowRatio'] * 100)),
    'auto-compact': text.pane.limitAutoCompact,
  }[boundBy];
  return snapshot.settings['handoff.auto'] && !snapshot.isPaused
    ? text.pane.handsOff(limit)
    : text.pane.staysPut(limit);
}

function growthLines({ snapshot, text, columns }: SectionInput, tokens: number, limitTokens: number): PaneLine[] {
  const { growth } = snapshot.conversation;
  if (growth.length < 2) return [];
  const right = tokens >= limitTokens ? text.pane.overLimit : turnsLeft(text, growth, limitTokens - tokens);
  const shown = growth.slice(-Math.max(1, columns - widthOf(right) - 1));
  const top = Math.max(limitTokens, ...shown);
  const left = shown.map((size) => sparks[Math.min(sparks.length - 1, Math.floor((size / top) * sparks.length))]);
  return [{ left: left.join(''), right, style: 'muted' }];
}

function turnsLeft(text: SectionInput['text'], growth: number[], roomTokens: number): string {
  const recent = growth.slice(-paceTurns - 1);
  const tokensPerTurn = ((recent.at(-1) ?? 0) - (recent[0] ?? 0)) / (recent.length - 1);
  if (tokensPerTurn <= 0) return '';
  const turns = Math.ceil(roomTokens / tokensPerTurn);
  return turns > maxTurnsLeft ? text.pane.manyTurnsLeft(maxTurnsLeft) : text.pane.turnsLeft(turns);
}
