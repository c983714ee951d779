import type { Conversation } from '../../conversation/state.ts';
import type { World } from '../../core/feature.ts';
import type { Text } from '../../messages/table.ts';
import type { Settings } from '../../settings/types.ts';
import { formatDuration, formatTokens } from '../../text/figures.ts';
import type { Kind } from '../content/record.ts';
import { handoffLimit } from './limit.ts';
import { runOf } from './run.ts';
import type { HandoffState, Job } from './state.ts';
import { type Hindrance, hindrance, outstandingWork } from './trigger.ts';

export interface HandoffView {
  stage: Job['stage'];
  kind?: Kind;
  sinceMs?: number;
  /** How many background tasks the handoff waits for. */
  deferredFor: number;
  hindrance?: Hindrance;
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
    kind: job.stage === 'queued' ? job.kind : run?.kind,
    sinceMs: job.stage === 'queued' ? job.sinceMs : run?.startedMs,
    deferredFor: state.isDeferred ? outstandingWork(world) : 0,
    hindrance: hindrance(state, world),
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
  if (view.stage !== 'none') return text.stage(view.stage, view.kind);
  if (view.deferredFor > 0) return text.waitingForWork(view.deferredFor);
  if (view.hindrance !== 'backing-off') return view.hindrance && text.hindrance(view.hindrance);
  const leftMs = (view.backoffUntilMs ?? 0) - nowMs;
  return leftMs > 0 ? text.backingOff(formatDuration(leftMs)) : undefined;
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

/** The first line of `/handoff`. */
export function contextLine(settings: Settings, conversation: Conversation, text: Text): string {
  const { contextTokens, windowTokens = 0 } = conversation;
  const limit = handoffLimit(settings, conversation);
  if (!limit) return text.core.notConnected;
  const used = contextTokens === undefined ? undefined : formatTokens(contextTokens);
  return text.handoff.statusContext(used, formatTokens(limit.tokens), limit.boundBy, formatTokens(windowTokens));
}
