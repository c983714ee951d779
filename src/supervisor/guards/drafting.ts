import type { DraftNotice, DraftScope } from '../../engine/guards/events.ts';
import { offload } from '../jobs/offload.ts';
import { askNotesModel } from '../model/backends.ts';
import type { RunnerContext } from '../session/runner.ts';
import { listGuards } from './store.ts';

const draftTimeoutMs = 3 * 60_000;

/** Asks the model for guards and stores those that pass their checks. Returns what to tell the user. */
export async function draftGuards(context: RunnerContext, scope: DraftScope): Promise<DraftNotice[]> {
  const { workspace } = context;
  const isUserAsked = scope.kind !== 'automatic';
  const prepared = await offload('guards', 'prepareDraft', workspace, scope);
  if (!prepared) return isUserAsked ? [{ tone: 'info', text: await whyNoCandidates(context, scope) }] : [];

  context.dispatch({ type: 'guards/drafting' });
  const metering = { purpose: 'guard-draft', isUserAsked, timeoutMs: draftTimeoutMs } as const;
  const result = await askNotesModel(context, prepared.request, metering);
  const { guards: words, ledger } = context.text();
  if (!result.isAnswered) {
    const wasSent = !['capped', 'plan-limit', 'unavailable', 'cancelled'].includes(result.reason);
    if (!wasSent) await offload('guards', 'releaseCandidates', workspace, prepared.candidates);
    return [{ tone: 'warning', text: words.draftFailed(result.detail ?? ledger.outcome(result)) }];
  }

  const saved = await offload('guards', 'saveDrafts', workspace, prepared.candidates, result.text);
  if (!saved) return [{ tone: 'warning', text: words.draftFailed(words.draftUnreadable) }];
  if (saved.length === 0 && isUserAsked) return [{ tone: 'info', text: words.nothingDrafted }];
  return saved.map((draft) =>
    'id' in draft
      ? { tone: 'good', text: words.drafted(draft.id, draft.title) }
      : { tone: isUserAsked ? 'warning' : 'info', text: words.draftRefused(draft.title, draft.problem) },
  );
}

async function whyNoCandidates({ workspace, text }: RunnerContext, scope: DraftScope): Promise<string> {
  const words = text().guards;
  if (scope.kind !== 'entry') return words.noCandidates;
  const existing = (await listGuards(workspace)).find((guard) => guard.entryId === scope.entryId);
  return existing ? words.entryHasGuard(existing.id) : words.entryGone;
}
