import { scopes } from '../../engine/core/scope.ts';
import type { Note } from '../../engine/memory/delivery/prompts.ts';
import type { MemoryEffect, RunOutcome } from '../../engine/memory/events.ts';
import { emptyOutcome, endsRun, sumOutcomes } from '../../engine/memory/learning/outcome.ts';
import { describeRemembered } from '../../engine/memory/learning/remember.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../jobs/offload.ts';
import { askNotesModel } from '../model/backends.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { workspaceNow } from '../storage/directory.ts';
import { inScope } from '../storage/scope.ts';
import { watchPath } from '../storage/watch.ts';
import type { Backlog } from './learning/backlog.ts';
import { watchEnteredLines } from './learning/entered-lines.ts';
import { createRecorder } from './learning/recorder.ts';
import { entriesFolder } from './paths.ts';
import { createProgressRunner } from './progress/runner.ts';

type EffectOf<Name> = Extract<MemoryEffect, { type: Name }>;

const timeoutMs = 8 * 60_000;
const maxTokens = 16_000;

export function createMemoryRunner(context: RunnerContext): Runner<MemoryEffect> {
  const { workspace, dispatch, settings } = context;
  const recorder = createRecorder(() => workspaceNow(context));
  let wantedSurvey: EffectOf<'memory/survey'> | undefined;
  let isSurveying = false;

  for (const scope of scopes)
    watchPath(entriesFolder(inScope(workspace, scope)), () => dispatch({ type: 'memory/touched' }), context.signal);
  watchEnteredLines(context.host, (readings) => dispatch({ type: 'memory/line-entered', readings }));

  async function survey(effect: EffectOf<'memory/survey'>): Promise<void> {
    wantedSurvey = effect;
    if (isSurveying) return;
    isSurveying = true;
    while (wantedSurvey) {
      const { round, instructionFiles } = wantedSurvey;
      wantedSurvey = undefined;
      await offload('memory', 'survey', workspaceNow(context), {
        budgetTokens: settings()['notes.budget'],
        instructionFiles,
      }).then(
        (overview) => dispatch({ type: 'memory/surveyed', round, overview }),
        (error) => dispatch({ type: 'memory/survey-failed', round, detail: errorMessage(error) }),
      );
    }
    isSurveying = false;
  }

  async function runNotes(effect: EffectOf<'memory/run'>): Promise<void> {
    let outcome = emptyOutcome;
    try {
      for (const backlog of await (effect.trigger === 'leftover' ? recorder.claimLeftovers() : recorder.claimAll())) {
        const result = await read(backlog, effect);
        outcome = sumOutcomes(outcome, result);
        if (endsRun(result.failure)) break;
      }
    } catch (error) {
      outcome = { ...outcome, failure: { reason: 'unavailable', explanation: errorMessage(error) } };
    }
    dispatch({ type: 'memory/run-ended', outcome });
  }

  async function read(backlog: Backlog, { trigger, instructionFiles }: EffectOf<'memory/run'>): Promise<RunOutcome> {
    const { request, shown } = await offload(
      'memory',
      'draftQuestion',
      workspaceNow(context),
      backlog,
      instructionFiles,
    );
    const metering = { purpose: 'notes', isUserAsked: trigger === 'asked', timeoutMs } as const;
    const reply = await askNotesModel(context, { ...request, maxTokens }, metering);
    if (!reply.isAnswered) {
      return { ...emptyOutcome, failure: { reason: reply.reason, status: reply.status, explanation: reply.detail } };
    }
    const answered = { backlog, shown, replyText: reply.text, approval: settings()['notes.approval'] };
    const { memoProblem, ...outcome } = await offload('memory', 'commitReply', workspace, answered);
    if (memoProblem) dispatch({ type: 'noticed', tone: 'warning', text: memoProblem });
    return outcome;
  }

  async function remember({ eventId, draft }: EffectOf<'memory/remember'>): Promise<void> {
    const reply = await offload('memory', 'remember', workspace, draft).then(
      (entry) => describeRemembered(entry, context.text()),
      errorMessage,
    );
    dispatch({ type: 'memory/remembered', eventId, reply });
  }

  /** Without a readable record the conversation is given all the notes. */
  async function loadGiven(conversation: string): Promise<void> {
    let notes: Note[] = [];
    try {
      notes = await offload('memory', 'readGiven', workspace, conversation);
    } finally {
      dispatch({ type: 'memory/given-loaded', conversation, notes });
    }
  }

  return {
    ...createProgressRunner(context),
    'memory/record': (effect) => recorder.record(effect),
    'memory/survey': survey,
    'memory/run': runNotes,
    'memory/load-given': (effect) => loadGiven(effect.conversation),
    'memory/save-given': (effect) => offload('memory', 'saveGiven', workspace, effect.conversation, effect.notes),
    'memory/remember': remember,
    close: recorder.close,
  };
}
