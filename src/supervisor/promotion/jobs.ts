import type { Workspace } from '../storage/workspace.ts';
import { listOffers } from './offers.ts';

export async function countOffers(workspace: Workspace): Promise<number> {
  return (await listOffers(workspace)).length;
}
