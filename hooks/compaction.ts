import type { On, SessionMessage } from 'claude-code';
import { restorePoint, wantCompaction, wasPointJustLowered } from './arming.ts';
import { ask, confirmApplied } from './link.ts';
import { isCompactionOurs } from './requests.ts';
import { trimRows } from './trim.ts';

/** More than any tail that is worth keeping verbatim. */
const listedRows = 300;

export function hookCompaction(on: On): void {
  on('session.compact', async ($, e, next) => {
    if (e.agentId || e.trigger === 'precompute') {
      // One that is really due is raised again at the next step.
      const isStray = e.trigger !== 'manual' && wasPointJustLowered();
      return isStray ? { skip: 'ctx-claude is handing off the main conversation only.' } : next(e);
    }
    wantCompaction(false);
    const isOurs = (await restorePoint($)) || (e.trigger !== 'auto' && isCompactionOurs());
    const trigger = isOurs ? 'ours' : e.trigger === 'auto' ? 'auto' : 'user';
    const answer = await ask(
      $,
      { type: 'compacting', trigger, rows: trimRows(e.messages.slice(-listedRows)) },
      next.signal,
    );
    const { compaction, veto } = answer;
    if (veto !== undefined) return { skip: veto };
    if (compaction?.kind === 'replace') {
      confirmApplied(answer);
      return { messages: [userRow(compaction.text), ...e.messages.slice(e.messages.length - compaction.keepRows)] };
    }
    // Nobody asked for Claude Code's own summary, so our own request ends here when it brings no handoff.
    if (trigger === 'ours') return { skip: 'ctx-claude has no handoff to put in place.' };
    const result = await next(e);
    if (!compaction || result.skip !== undefined) return result;
    confirmApplied(answer);
    return { ...result, messages: [userRow(compaction.text), ...result.messages] };
  });
}

function userRow(text: string): SessionMessage {
  return { role: 'user', text, toolUses: [] };
}
