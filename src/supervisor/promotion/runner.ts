import type { PromotionEffect } from '../../engine/promotion/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';

export function createPromotionRunner(_context: RunnerContext): Runner<PromotionEffect> {
  return { run() {} };
}
