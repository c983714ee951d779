import type { Effect } from '../../engine/core/effects.ts';
import { createActivityRunner } from '../activity/runner.ts';
import { createGuardsRunner } from '../guards/runner.ts';
import { createHandoffRunner } from '../handoff/runner.ts';
import { createIdleRunner } from '../idle/runner.ts';
import { createMemoryRunner } from '../memory/runner.ts';
import { createPromotionRunner } from '../promotion/runner.ts';
import { createRecallRunner } from '../recall/runner.ts';
import { createResumeRunner } from '../resume/runner.ts';
import { createTerminalsRunner } from '../terminals/runner.ts';
import { createToolsRunner } from '../tools/runner.ts';
import { createUsageRunner } from '../usage/runner.ts';
import type { Runner, RunnerContext } from './runner.ts';

type OwnerOf<Type> = Type extends `${infer Feature}/${string}` ? Feature : never;

/** Every feature that has an effect needs a runner here, with a handler for each of them. */
export const runnerFactories: {
  [Feature in OwnerOf<Effect['type']>]: (
    context: RunnerContext,
  ) => Runner<Extract<Effect, { type: `${Feature}/${string}` }>>;
} = {
  guards: createGuardsRunner,
  handoff: createHandoffRunner,
  memory: createMemoryRunner,
  promotion: createPromotionRunner,
  idle: createIdleRunner,
  usage: createUsageRunner,
  activity: createActivityRunner,
  recall: createRecallRunner,
  resume: createResumeRunner,
  tools: createToolsRunner,
  terminals: createTerminalsRunner,
};
