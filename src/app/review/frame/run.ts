import type { Tone } from '../../../engine/core/notice.ts';
import { errorMessage } from '../../../engine/text/errors.ts';
import type { Outcome, ReviewContext } from '../source.ts';
import type { Offer } from './offers.ts';

export type Undo = () => Promise<void>;

/** What came of a key. `undos` are in the order in which they should run. */
export interface Result extends Pick<Outcome, 'page' | 'closesView'> {
  message?: { tone: Tone; text: string };
  undos: Undo[];
}

/** Told before each step of a batch. Returning false stops the batch there. */
export type Progress = (doneCount: number, totalCount: number) => boolean;

export async function runOffer(offer: Offer, context: ReviewContext, onProgress: Progress): Promise<Result> {
  const steps = offer.commands.map((command) => () => command.run(context));
  const { values: outcomes, failures } = await runSteps(steps, onProgress);
  const undos = outcomes.flatMap(({ undo }) => (undo ? [undo] : [])).reverse();
  const [problem] = failures.map((failure) => failure.reason);
  const { markedCount = 1 } = offer;

  if (markedCount > 1) {
    const summary = context.text.review.batchDone(outcomes.length, markedCount);
    const text = problem ? `${summary} ${context.text.review.batchFailed(failures.length, problem)}` : summary;
    return { undos, message: { tone: problem ? 'error' : 'info', text } };
  }
  if (problem !== undefined) return { undos, message: { tone: 'error', text: problem } };
  const { message, page, closesView } = outcomes[0] ?? {};
  return { undos, page, closesView, message: message ? { tone: 'info', text: message } : undefined };
}

/** The undos that fail come back, so that the key can be pressed again once the cause is mended. */
export async function runUndos(undos: Undo[], { text }: ReviewContext, onProgress: Progress): Promise<Result> {
  const { values, failures } = await runSteps(undos, onProgress);
  const left = [...failures.map((failure) => failure.step), ...undos.slice(values.length + failures.length)];
  const [failure] = failures;
  if (failure) return { undos: left, message: { tone: 'error', text: text.review.undoFailed(failure.reason) } };
  return { undos: left, message: { tone: 'info', text: text.review.undone(values.length) } };
}

/** One at a time, since they share locks. One that fails costs only itself. */
async function runSteps<Value>(steps: (() => Promise<Value>)[], onProgress: Progress) {
  const values: Value[] = [];
  const failures: { step: () => Promise<Value>; reason: string }[] = [];
  for (const [index, step] of steps.entries()) {
    if (index > 0 && !onProgress(index, steps.length)) break;
    try {
      values.push(await step());
    } catch (error) {
      failures.push({ step, reason: errorMessage(error) });
    }
  }
  return { values, failures };
}
