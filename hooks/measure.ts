import type { EngineInterface, SessionContextUsage } from 'claude-code';
import { tell } from './link.ts';
import type { FieldsOf } from './protocol.ts';

let epoch = 0;
let lastBreakdown:
  | Pick<FieldsOf<'measured'>, 'autoCompactTokens' | 'isAutoCompactOn' | 'model' | 'modelLabel'>
  | undefined;

/** Figures that were asked for before this call are never reported. */
export function forgetFigures(): void {
  epoch += 1;
}

/**
 * The auto-compact point takes Claude Code some 20 ms to work out, so only a `full` measurement, or a change of model,
 * asks for it. Never rejects: the next measurement makes up for a failed one.
 */
export function measure($: EngineInterface, depth: 'quick' | 'full'): Promise<SessionContextUsage | undefined> {
  return reportFigures($, depth).catch(() => undefined);
}

async function reportFigures($: EngineInterface, depth: 'quick' | 'full'): Promise<SessionContextUsage | undefined> {
  const startEpoch = epoch;
  const model = await $.session.model();
  const isFull = depth === 'full' || model !== lastBreakdown?.model;
  const { context, promptCache: cache, rateLimits } = await $.session.usage(isFull ? { breakdown: 'summary' } : {});
  if (epoch !== startEpoch) return undefined;
  if (isFull) {
    const { autoCompactThreshold: autoCompactTokens, isAutoCompactEnabled, modelLabel } = context.breakdown ?? {};
    lastBreakdown = { autoCompactTokens, isAutoCompactOn: isAutoCompactEnabled, model, modelLabel };
  }
  tell({
    type: 'measured',
    ...lastBreakdown,
    contextTokens: context.tokens,
    estimatedTokens: context.breakdown?.totalTokens,
    windowTokens: context.window,
    cache: cache && { ttl: cache.ttl, expiresAtMs: cache.expiresAt, rewriteTokens: cache.recacheTokens },
    planLimits: rateLimits,
  });
  return context;
}
