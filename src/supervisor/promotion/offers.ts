import { type Candidate, isDue, isSameItem } from '../../engine/promotion/candidates.ts';
import { promotionMessages } from '../../engine/promotion/messages.ts';
import { createPlanner, type Plan, Refusal } from '../../engine/promotion/plan.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { inUserLanguage } from '../storage/language.ts';
import type { Workspace } from '../storage/workspace.ts';
import { listCandidates } from './items.ts';
import { openRepository } from './repository.ts';

export type Offer = { candidate: Candidate } & ({ plan: Plan } | { problem: string });

/** More would bury the rest of the Inbox. The others follow as these are settled. */
export const maxOffersOfAKind = 5;

/** Reads the repository and changes nothing. Outside one there are no offers. */
export async function listOffers(workspace: Workspace): Promise<Offer[]> {
  if (!workspace.worktree) return [];
  const planFor = createPlanner(openRepository(workspace.worktree));
  const offers: Offer[] = [];
  for (const candidate of (await listCandidates(workspace)).filter(isDue)) {
    if (offers.filter((offer) => offer.candidate.kind === candidate.kind).length >= maxOffersOfAKind) continue;
    try {
      const plan = planFor(candidate);
      if (plan) offers.push({ candidate, plan });
    } catch (error) {
      offers.push({ candidate, problem: explain(error) });
    }
  }
  return offers;
}

/** The offer for one item that the user picked. Throws the reason where there can be none. */
export async function offerFor(
  workspace: Workspace,
  item: Pick<Candidate, 'kind' | 'id'>,
): Promise<{ candidate: Candidate; plan: Plan }> {
  try {
    if (!workspace.worktree) throw new Refusal(promotionMessages.noRepository);
    const candidate = (await listCandidates(workspace)).find((each) => isSameItem(each, item));
    if (!candidate) throw new Refusal(promotionMessages.gone);
    const plan = createPlanner(openRepository(workspace.worktree))(candidate);
    if (!plan) throw new Refusal(promotionMessages.alreadyThere);
    return { candidate, plan };
  } catch (error) {
    throw new Error(explain(error), { cause: error });
  }
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? inUserLanguage(error.wording) : errorMessage(error);
}
