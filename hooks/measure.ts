import type { EngineInterface } from 'claude-code';
import { tell } from './link.ts';

let epoch = 0;

/** Figures that were asked for before this call are never reported. */
export function forgetFigures(): void {
  epoch += 1;
}

/** Never rejects: the next measurement makes up for a failed one. */
export async function measure($: EngineInterface): Promise<void> {
  await reportFigures($).catch(() => undefined);
}

async function reportFigures($: EngineInterface): Promise<void> {
  const startEpoch = epoch;
  const [usage, model] = await Promise.all([$.session.usage({ breakdown: 'summary' }), $.session.model()]);
  if (epoch !== startEpoch) return;
  const { context, promptCache: cache } = usage;
  tell({
    type: 'measured',
    contextTokens: context.tokens,
    windowTokens: context.window,
    autoCompactTokens: context.breakdown?.autoCompactThreshold,
    model,
    modelLabel: context.breakdown?.modelLabel,
    cache: cache && { ttl: cache.ttl, expiresAtMs: cache.expiresAt, rewriteTokens: cache.recacheTokens },
    planLimits: usage.rateLimits,
  });
}
