// After its own compaction Claude Code restores much: skills, plan mode, running work, the output of the user's hooks.
// So we let that compaction run over a few rows, and put the handoff in place of the summary that comes back.
import type { EngineInterface, Next, On, SessionCompactInput, SessionCompactResult } from 'claude-code';
import { tell } from '../link/link.ts';
import type { FieldsOf } from '../protocol.ts';
import { usageOf } from '../usage.ts';
import { findAnnouncer, repeatEverything, repeatSurroundings } from './announcements.ts';
import { fewRows, isSmall, lastResponseAt, rowOf, withoutThinking } from './few-rows.ts';
import { smallRequestInstructions } from './wording.ts';

type Compact = Next<'session.compact'>;

interface Restoring {
  handoff: string;
  /** What the model answered to the small request. */
  thrownAway?: string;
  startClock(): void;
  stopClock(): void;
}

/** The request asks for one word. Past this the model is retrying or writing a summary, and the turn must not wait. */
const smallRequestMs = 20_000;

let restoring: Restoring | undefined;
/** Compactions that we stopped waiting for. Claude Code lets each run on, and then announces a new part that is none. */
let abandoned = 0;
let isStartOwed = false;

/** The user's own hooks hear of the handoff and not of the small request, and their time is not counted. */
export function hookRestoring(on: On): void {
  on('classic.PreCompact', async (_$, e, next) => {
    if (e.agent_id || !restoring) return next(e);
    const result = await next({ ...e, custom_instructions: null });
    restoring?.startClock();
    return result;
  });

  on('classic.SessionStart', { source: 'compact' }, (_$, e, next) => {
    if (!e.agent_id) restoring?.stopClock();
    return next(e);
  });

  on('classic.PostCompact', (_$, e, next) => {
    if (e.agent_id || !restoring) return next(e);
    restoring.stopClock();
    restoring.thrownAway = e.compact_summary;
    return next({ ...e, compact_summary: restoring.handoff });
  });
}

export function noteCompacting(): void {
  isStartOwed = true;
}

/** For each `SessionStart` of a compaction. */
export function takeStart(): 'real' | 'stray' {
  const isStray = abandoned > 0 && !isStartOwed;
  isStartOwed = false;
  return isStray ? 'stray' : 'real';
}

/** Rejects only when the user interrupts it. A `skip` comes from a `PreCompact` hook that blocks. */
export async function replaceAndRestore(
  $: EngineInterface,
  e: SessionCompactInput,
  next: Compact,
  { text, keepRows, standIn }: { text: string; keepRows: number; standIn?: string },
): Promise<SessionCompactResult> {
  const tail = withoutThinking(e.messages.slice(Math.min(e.messages.length - keepRows, lastResponseAt(e.messages))));
  const withTail = (...parts: string[]) => [rowOf('user', [text, ...parts].join('\n\n')), ...tail];
  const found = await findAnnouncer($, e.messages).catch(() => undefined);
  const isKept = found !== undefined && tail.includes(found);
  const announcer = found && !isKept && isSmall(e.messages, found) ? found : undefined;
  const unrestored = async () => ({
    messages: withTail(...(standIn ? [standIn] : []), ...(await repeatEverything($).catch(() => []))),
  });
  const small = { ...e, messages: fewRows(e.messages, announcer), instructions: smallRequestInstructions };

  let timer: { cancel(): void } | undefined;
  let giveUp = () => {};
  const late = new Promise<undefined>((resolve) => (giveUp = () => resolve(undefined)));
  const current: Restoring = {
    handoff: text,
    startClock() {
      timer = $.clock.after(smallRequestMs, giveUp);
    },
    stopClock: () => timer?.cancel(),
  };
  restoring = current;
  try {
    const result = await compactMetered(small, next, late);
    if (!result) return await unrestored();
    if (result.skip !== undefined) return result;
    // After a stop the next prompt announces the surroundings in any case.
    const isAnnounced = announcer !== undefined || isKept || e.trigger !== 'auto';
    const frame = frameOf(result.messages[0]?.text ?? '', current.thrownAway);
    return {
      ...result,
      tokensAfter: undefined,
      messages: withTail(...(isAnnounced ? [] : repeatSurroundings()), ...frame),
    };
  } catch (error) {
    if (next.signal.aborted) throw error;
    return await unrestored();
  } finally {
    current.stopClock();
    restoring = undefined;
  }
}

/** Runs Claude Code's compaction, which we caused, and reports its request for the ledger. */
export async function compactMetered<Late = never>(
  e: SessionCompactInput,
  next: Compact,
  late: Promise<Late> = new Promise(() => {}),
): Promise<SessionCompactResult | Late> {
  const startMs = Date.now();
  const report = (spent: Omit<FieldsOf<'compaction-spent'>, 'durationMs'>) =>
    tell({ type: 'compaction-spent', ...spent, durationMs: Math.max(0, Date.now() - startMs) });
  try {
    const compacting = next(e);
    const outcome = await Promise.race([compacting.then((result) => ({ result })), late.then((value) => ({ value }))]);
    if ('value' in outcome) {
      report({ outcome: 'timeout' });
      abandoned += 1;
      void compacting.catch(() => {}).then(() => abandoned--);
      return outcome.value;
    }
    const { result } = outcome;
    if (result.skip === undefined) report({ outcome: 'answered', usage: result.usage && usageOf(result.usage) });
    return result;
  } catch (error) {
    report({ outcome: next.signal.aborted ? 'cancelled' : 'api-error' });
    throw error;
  }
}

/** What Claude Code writes round a summary, such as where the transcript is, less the line that introduces it. */
function frameOf(summaryRow: string, summary: string | undefined): string[] {
  if (summary === undefined) return [];
  const lines = summaryRow.split('\n').slice(1);
  const frame = lines.filter((line) => line === '' || !`Summary: ${summary}`.includes(line.trim()));
  return frame
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}
