import type { World } from '../../core/feature.ts';
import type { Text } from '../../messages/table.ts';
import { formatDuration } from '../../text/figures.ts';
import type { Kind } from '../content/record.ts';
import type { InPlaceObstacle, NoRoute } from '../events.ts';
import { inPlaceObstacle, missingRoute } from './routes/obstacles.ts';
import { requestOf, runOf } from './run.ts';
import type { HandoffState, Job } from './state.ts';
import { type Hindrance, hindrance, outstandingWork } from './trigger.ts';

export interface HandoffView {
  stage: Job['stage'];
  kind?: Kind;
  sinceMs?: number;
  /** How many background tasks the handoff waits for. */
  deferredFor: number;
  hindrance?: Hindrance;
  /** Why only a clear between turns can hand off here. */
  clearOnly?: InPlaceObstacle;
  /** Why not even that can. */
  noRoute?: NoRoute;
  backoffUntilMs?: number;
  lastFailure?: string;
  chainId: string;
  part: number;
  previewId?: string;
  isPreviewStale: boolean;
  revision: number;
}

export function viewOf(state: HandoffState, world: World): HandoffView {
  const { job, chain } = state;
  const run = runOf(job);
  return {
    stage: job.stage,
    kind: requestOf(job)?.kind,
    sinceMs: job.stage === 'queued' ? job.sinceMs : run?.startedMs,
    deferredFor: state.isDeferred ? outstandingWork(world) : 0,
    hindrance: hindrance(state, world),
    clearOnly: inPlaceObstacle(world),
    noRoute: missingRoute(state, world),
    backoffUntilMs: state.backoff?.untilMs,
    lastFailure: state.lastFailure,
    chainId: chain.id,
    part: chain.part,
    previewId: state.preview?.recordId,
    isPreviewStale: state.preview?.isStale ?? false,
    revision: state.revision,
  };
}

/** What the handoff is doing, or why it would do nothing. Undefined when it simply waits for the limit. */
export function describeStage(view: HandoffView, { handoff: text }: Text, nowMs: number): string | undefined {
  const { stage, hindrance, clearOnly, noRoute } = view;
  if (hindrance === 'plan-limit' && (stage === 'queued' || stage === 'ready')) return text.hindrance(hindrance);
  if (stage !== 'none') return text.stage(stage, view.kind);
  if (view.deferredFor > 0) return text.waitingForWork(view.deferredFor);
  // The pane's header says when the bridge is not heard.
  if (hindrance === 'no-route')
    return noRoute && noRoute.inPlace !== 'unheard'
      ? text.off(text.onlyClear(noRoute.inPlace, noRoute.clear))
      : undefined;
  if (hindrance && hindrance !== 'backing-off') return text.hindrance(hindrance);
  const leftMs = hindrance ? (view.backoffUntilMs ?? 0) - nowMs : 0;
  if (leftMs > 0) return text.backingOff(formatDuration(leftMs));
  return clearOnly && text.onlyClear(clearOnly);
}

export function statusLines(state: HandoffState, world: World): string[] {
  const text = world.text.handoff;
  const view = viewOf(state, world);
  const elapsed = view.sinceMs === undefined ? '' : ` (${formatDuration(world.nowMs - view.sinceMs)})`;
  return [
    text.statusStage(`${describeStage(view, world.text, world.nowMs) ?? text.atTheLimit}${elapsed}`),
    text.statusChain(view.part, state.chain.messages.length, state.chain.files.length),
    ...(state.lastFailure ? [state.lastFailure] : []),
  ];
}
