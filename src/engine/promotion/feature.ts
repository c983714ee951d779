import type { Feature } from '../core/feature.ts';

export interface PromotionView {
  /** How many offers are in the Inbox. */
  waiting: number;
}

export const promotionFeature: Feature<PromotionView, PromotionView> = {
  initial: { waiting: 0 },
  reduce: (state) => ({ state }),
  view: (state) => state,
};
