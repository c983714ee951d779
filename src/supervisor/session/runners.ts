import { createGuardsRunner } from '../guards/runner.ts';
import { createHandoffRunner } from '../handoff/runner.ts';
import { createIdleRunner } from '../idle/runner.ts';
import { createProgressRunner } from '../memory/progress/runner.ts';
import { createMemoryRunner } from '../memory/runner.ts';
import { createPromotionRunner } from '../promotion/runner.ts';

export const runnerFactories = {
  guards: createGuardsRunner,
  handoff: createHandoffRunner,
  memory: createMemoryRunner,
  progress: createProgressRunner,
  promotion: createPromotionRunner,
  idle: createIdleRunner,
};
