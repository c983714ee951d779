import { activityFeature } from '../activity/feature.ts';
import { guardsFeature } from '../guards/feature.ts';
import { handoffFeature } from '../handoff/feature.ts';
import { idleFeature } from '../idle/feature.ts';
import { memoryFeature } from '../memory/feature.ts';
import { nudgesFeature } from '../nudges/feature.ts';
import { promotionFeature } from '../promotion/feature.ts';
import { recallFeature } from '../recall/feature.ts';
import { resumeFeature } from '../resume/feature.ts';
import { terminalsFeature } from '../terminals/feature.ts';
import { toolsFeature } from '../tools/feature.ts';
import { usageFeature } from '../usage/feature.ts';

/** In the order in which they see each event. */
export const features = {
  guards: guardsFeature,
  nudges: nudgesFeature,
  handoff: handoffFeature,
  memory: memoryFeature,
  promotion: promotionFeature,
  resume: resumeFeature,
  idle: idleFeature,
  usage: usageFeature,
  activity: activityFeature,
  recall: recallFeature,
  tools: toolsFeature,
  terminals: terminalsFeature,
};

export type FeatureName = keyof typeof features;
export type FeatureStates = { [Name in FeatureName]: (typeof features)[Name]['initial'] };
export type FeatureViews = { [Name in FeatureName]: ReturnType<(typeof features)[Name]['view']> };
