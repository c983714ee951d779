import { activitySources } from '../sources/activity.ts';
import { conversationsSources } from '../sources/conversations.ts';
import { guardsSources, starterOfferSource } from '../sources/guards.ts';
import { handoffsSources } from '../sources/handoffs.ts';
import { memorySources } from '../sources/memory.ts';
import { promotionSources } from '../sources/promotion.ts';
import { settingsSources } from '../sources/settings.ts';

/** Where several fill one tab, their entries come in this order. */
export const sources = [
  ...memorySources,
  ...guardsSources,
  ...promotionSources,
  starterOfferSource,
  ...handoffsSources,
  ...activitySources,
  ...settingsSources,
  ...conversationsSources,
];
