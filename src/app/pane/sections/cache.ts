import { describePlan } from '../../../engine/idle/describe.ts';
import { isCold } from '../../../engine/idle/warmth.ts';
import { capBeforeHandoffs } from '../../../engine/ledger/day.ts';
import { localDate } from '../../../engine/text/moments.ts';
import type { PaneLine, RowSegment, Section, SectionInput } from '../section.ts';

export const cacheSection: Section = {
  lines: (input) => [...cacheLines(input), ...offerLines(input), ...spendLines(input)],
  row: (input) => [...offerSegments(input), ...cacheSegments(input)],
};

function cacheLines({ snapshot: { idle, settings }, text, nowMs }: SectionInput): PaneLine[] {
  const { warmth, plan } = idle;
  const heading = (right: string): PaneLine => ({ left: text.idle.cache, right, style: 'heading' });
  if (!warmth) return [heading(text.idle.nothingCached)];

  const rest = plan.kind === 'rest' ? plan.reason : undefined;
  const next = describePlan(idle, settings['idle.maxRefreshes'], nowMs, text);
  const isTrouble = rest === 'stopped' || rest === 'plan-limit';
  const nextLines: PaneLine[] = next
    ? [{ left: next, style: isTrouble ? 'warning' : 'muted', wraps: true, isOptional: rest === 'small' }]
    : [];

  if (isCold(warmth, nowMs)) {
    const isLarge = warmth.rewriteTokens >= settings.minTokens;
    const rewrite: PaneLine = {
      left: text.idle.rewrites(warmth.rewriteTokens),
      style: isLarge ? 'warning' : 'muted',
      wraps: true,
    };
    return [
      heading(text.idle.cold),
      ...(idle.away.stage === 'ready' ? [] : [rewrite]),
      ...(rest === 'stopped' ? nextLines : []),
    ];
  }
  if (!warmth.ttl) return [heading(text.idle.likelyWarm)];
  const hint: PaneLine = { left: text.idle.shortCacheHint, style: 'muted', wraps: true, isOptional: true };
  return [
    heading(text.idle.warmFor(warmth.expiresAtMs - nowMs)),
    ...nextLines,
    ...(rest === 'short-cache' ? [hint] : []),
  ];
}

function offerLines({ snapshot: { idle, conversation }, text, nowMs, prefix }: SectionInput): PaneLine[] {
  const { away, warmth } = idle;
  if (away.stage !== 'ready') return [];
  const isRewrite = isCold(warmth, nowMs);
  const style = isRewrite ? 'warning' : undefined;
  const carryOnCost = text.idle.carryOnCost(warmth?.rewriteTokens ?? conversation.contextTokens ?? 0, isRewrite);
  return [
    { left: text.idle.awayReady, style: style ?? 'good' },
    { left: text.idle.resumeChoice(`${prefix} r`), right: text.idle.resumeCost(away.handoffTokens), style },
    { left: text.idle.carryOnChoice, right: carryOnCost, style },
    ...(away.hasHeld ? [{ left: text.idle.heldHint, wraps: true }] : []),
  ];
}

function spendLines({ snapshot: { idle, settings }, text, nowMs }: SectionInput): PaneLine[] {
  const { automaticRequests, atMs } = idle.ledger;
  if (automaticRequests === 0 || localDate(atMs) !== localDate(nowMs)) return [];
  const cap = settings['spend.dailyRequests'];
  const isSpent = automaticRequests >= capBeforeHandoffs(cap);
  const right = text.idle.ofCap(automaticRequests, cap);
  return [{ left: text.idle.spentToday, right, style: isSpent ? 'warning' : 'muted', isOptional: !isSpent }];
}

function offerSegments({ snapshot: { idle }, text, prefix }: SectionInput): RowSegment[] {
  if (idle.away.stage !== 'ready') return [];
  return [{ text: text.idle.rowOffer(`${prefix} r`), style: 'good', priority: 70 }];
}

function cacheSegments({ snapshot: { idle, settings }, text, nowMs }: SectionInput): RowSegment[] {
  const { warmth, plan } = idle;
  if (warmth && isCold(warmth, nowMs)) {
    const cold = text.idle.rowCold(warmth.rewriteTokens);
    const isLarge = warmth.rewriteTokens >= settings.minTokens;
    return [isLarge ? { text: cold, style: 'warning', priority: 60 } : { text: cold, priority: 48 }];
  }
  if (!warmth?.ttl) return [];
  const segments: RowSegment[] = [{ text: text.idle.rowWarm(warmth.expiresAtMs - nowMs), priority: 48 }];
  if (plan.kind === 'refresh')
    segments.push({ text: text.idle.rowRefresh(plan.atMs - nowMs), style: 'muted', priority: 15 });
  if (idle.stop) segments.push({ text: text.idle.rowStopped, style: 'warning', priority: 46 });
  return segments;
}
