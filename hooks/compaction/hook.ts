import type { EngineInterface, Next, On, SessionCompactInput, SessionCompactResult } from 'claude-code';
import { ask, confirmApplied, tell } from '../link/link.ts';
import { trimRows } from '../link/trim.ts';
import { isCompactionOurs } from '../requests.ts';
import { forgetRows } from '../turn/steps.ts';
import { turnEndReported } from '../turn/turns.ts';
import { hookAnnouncements, outdateAnnouncements } from './announcements.ts';
import { restorePoint, wantCompaction, wasPointJustLowered } from './arming.ts';
import { expectCopies, hookCopies } from './copies.ts';
import { rowOf } from './few-rows.ts';
import { compactMetered, hookRestoring, noteCompacting, replaceAndRestore } from './restoring.ts';

/** More than any tail that is worth keeping verbatim. */
const listedRows = 300;

export function hookCompaction(on: On): void {
  on('session.compact', async ($, e, next) => {
    if (e.agentId || e.trigger === 'precompute') {
      // One that is really due is raised again at the next step.
      const isStray = e.trigger !== 'manual' && wasPointJustLowered();
      return isStray ? { skip: 'ctx-claude is handing off the main conversation only.' } : next(e);
    }
    await turnEndReported();
    noteCompacting();
    const result = await compact($, e, next);
    if (result.skip !== undefined) return result;
    outdateAnnouncements();
    forgetRows();
    return result;
  });
  hookRestoring(on);
  hookAnnouncements(on);
  hookCopies(on);
}

async function compact(
  $: EngineInterface,
  e: SessionCompactInput,
  next: Next<'session.compact'>,
): Promise<SessionCompactResult> {
  wantCompaction(false);
  const isOurs = (await restorePoint($)) || (e.trigger !== 'auto' && isCompactionOurs());
  const trigger = isOurs ? 'ours' : e.trigger === 'auto' ? 'auto' : 'user';
  const rows = trimRows(e.messages.slice(-listedRows));
  const answer = await ask($, { type: 'compacting', trigger, rows }, next.signal);
  const { compaction, veto } = answer;
  if (veto !== undefined) return { skip: veto };
  // Nobody asked for Claude Code's own summary, so our own request ends here when it brings no handoff.
  if (!compaction) return isOurs ? { skip: 'ctx-claude has no handoff to put in place.' } : next(e);

  const isReplaced = compaction.kind === 'replace';
  const result = await (isReplaced
    ? replaceAndRestore($, e, next, compaction)
    : isOurs
      ? compactMetered(e, next)
      : next(e));
  if (result.skip !== undefined) {
    tell({ type: 'compaction-blocked', reason: result.skip });
    return result;
  }
  confirmApplied(answer);
  if (isReplaced) expectCopies(result.messages);
  return isReplaced ? result : { ...result, messages: [rowOf('user', compaction.text), ...result.messages] };
}
