import type { CoreEffect } from './core/effects.ts';
import type { CoreEvent } from './core/events.ts';
import type { GuardsEffect, GuardsEvent } from './guards/events.ts';
import { guardsFeature } from './guards/feature.ts';
import type { HandoffEffect, HandoffEvent } from './handoff/events.ts';
import { handoffFeature } from './handoff/feature.ts';
import type { IdleEffect, IdleEvent } from './idle/events.ts';
import { idleFeature } from './idle/feature.ts';
import type { MemoryEffect, MemoryEvent } from './memory/events.ts';
import { memoryFeature } from './memory/feature.ts';
import type { ProgressEffect, ProgressEvent } from './memory/progress/events.ts';
import { progressFeature } from './memory/progress/feature.ts';
import { nudgesFeature } from './nudges/feature.ts';
import type { PromotionEffect, PromotionEvent } from './promotion/events.ts';
import { promotionFeature } from './promotion/feature.ts';

/** In the order in which they see each event. */
export const features = {
  guards: guardsFeature,
  nudges: nudgesFeature,
  handoff: handoffFeature,
  memory: memoryFeature,
  progress: progressFeature,
  promotion: promotionFeature,
  idle: idleFeature,
};

/** A feature's own events and effects are named `FEATURE/what`. Its effects go to its runner. */
export type Event = CoreEvent | GuardsEvent | HandoffEvent | MemoryEvent | ProgressEvent | PromotionEvent | IdleEvent;

export type Effect =
  CoreEffect | GuardsEffect | HandoffEffect | MemoryEffect | ProgressEffect | PromotionEffect | IdleEffect;

export type FeatureName = keyof typeof features;
export type FeatureStates = { [Name in FeatureName]: (typeof features)[Name]['initial'] };
export type FeatureViews = { [Name in FeatureName]: ReturnType<(typeof features)[Name]['view']> };
