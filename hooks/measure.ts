import type { EngineInterface, SessionContextBreakdown, SessionUsage } from 'claude-code';
import { tell, tellSoon } from './link/link.ts';
import type { FieldsOf } from './protocol.ts';
import { usageOf } from './usage.ts';

/** A `step` is taken at every tool call, so it trusts that the model is the same, and its report can wait. */
type Depth = 'step' | 'quick' | 'full';

let epoch = 0;
let isDueAtIdle = false;
/** Until the model has answered, Claude Code quotes a provisional auto-compact point, which can be twice the real one. */
let isPointSettled = false;
let lastBreakdown:
  | Pick<FieldsOf<'measured'>, 'autoCompactTokens' | 'isAutoCompactOn' | 'model' | 'modelLabel'>
  | undefined;

/** Figures that were asked for before this call are never reported. */
export function forgetFigures(): void {
  epoch += 1;
  isPointSettled = false;
}

/** A compaction raises `SessionStart` before it swaps the rows, so an estimate taken then is of the old ones. */
export function measureAtIdle(): void {
  isDueAtIdle = true;
}

export function noteIdle($: EngineInterface): void {
  if (isDueAtIdle) void measure($, 'full');
  isDueAtIdle = false;
}

/**
 * The auto-compact point takes Claude Code some 20 ms to work out, so only a `full` measurement, or a change of model,
 * asks for it. Never rejects: the next measurement makes up for a failed one.
 */
export function measure($: EngineInterface, depth: Depth): Promise<SessionUsage | undefined> {
  return reportFigures($, depth).catch(() => undefined);
}

async function reportFigures($: EngineInterface, depth: Depth): Promise<SessionUsage | undefined> {
  const startEpoch = epoch;
  const model = (depth === 'step' && lastBreakdown?.model) || (await $.session.model());
  const isFull = depth === 'full' || model !== lastBreakdown?.model || (depth === 'step' && !isPointSettled);
  const usage = await $.session.usage(isFull ? { breakdown: 'summary' } : {});
  if (epoch !== startEpoch) return undefined;
  const { context, promptCache: cache, rateLimits, cost } = usage;
  if (isFull) {
    isPointSettled = context.tokens !== undefined;
    const { autoCompactThreshold, isAutoCompactEnabled, modelLabel } = context.breakdown ?? {};
    const lastPoint =
      isAutoCompactEnabled && model === lastBreakdown?.model ? lastBreakdown.autoCompactTokens : undefined;
    const autoCompactTokens = isPointSettled ? autoCompactThreshold : lastPoint;
    lastBreakdown = { autoCompactTokens, isAutoCompactOn: isAutoCompactEnabled, model, modelLabel };
  }
  (depth === 'step' ? tellSoon : tell)({
    type: 'measured',
    ...lastBreakdown,
    contextTokens: context.tokens,
    estimatedTokens: context.breakdown?.totalTokens,
    windowTokens: context.window,
    cache: cache && {
      ttl: cache.ttl,
      expiresAtMs: cache.expiresAt,
      rewriteTokens: cache.recacheTokens,
      missCauses: cache.lastMissCauses,
    },
    planLimits: rateLimits,
    costUsd: cost?.usd,
    contextUse: context.breakdown && contextUseOf(context.breakdown),
    lastRequest: context.breakdown?.apiUsage ? usageOf(context.breakdown.apiUsage) : undefined,
  });
  return usage;
}

function contextUseOf({
  categories,
  messageBreakdown: parts,
}: SessionContextBreakdown): FieldsOf<'measured'>['contextUse'] {
  if (!parts) return undefined;
  const usedTokens = categories.reduce((sum, { kind, tokens }) => sum + (kind === 'used' ? tokens : 0), 0);
  return {
    // What Claude Code cannot attribute is left out, or it would pass for its own prompt.
    totalTokens: Math.max(0, usedTokens - parts.unattributedTokens),
    userTokens: parts.userMessageTokens,
    claudeTokens: parts.assistantMessageTokens,
    tools: parts.toolCallsByType.map(({ name, callTokens, resultTokens }) => ({
      tool: name,
      tokens: callTokens + resultTokens,
    })),
  };
}
