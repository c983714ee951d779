import type { Source } from '../source.ts';
import { offersSource } from './promotion/offers.ts';
import { settledSource } from './promotion/settled.ts';

export const promotionSources: Source[] = [
  offersSource,
  settledSource('memories'),
  settledSource('rules'),
  settledSource('guards'),
];
