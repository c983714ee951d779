import type { On, PromptSubmitInput } from 'claude-code';
import { lowerPointIfWanted, restorePoint, wantCompaction } from '../compaction/arming.ts';
import { ask, confirmApplied, tell } from '../link/link.ts';
import { longTextCharacters, trimText } from '../link/trim.ts';
import { noticeCompaction, standInForOpening } from '../policy/stand-ins.ts';
import { hookState } from '../policy/state.ts';
import type { FieldsOf } from '../protocol.ts';
import { noteCommand } from '../survey.ts';

type Prompt = FieldsOf<'prompt'>;

const origins: Record<string, Prompt['origin']> = {
  composer: 'human',
  bridge: 'human',
  channel: 'channel',
  'slack-ping': 'channel',
  'task-notification': 'notification',
  'scheduled-trigger': 'scheduled',
  plugin: 'plugin',
  'auto-continuation': 'continuation',
};

export function hookPrompts(on: On): void {
  on('prompt.submit', async ($, e, next) => {
    const prompt = describe(e);
    await noticeCompaction($);
    const answer = await ask($, { type: 'prompt', ...prompt }, next.signal);
    if (answer.veto !== undefined) return { drop: answer.veto };
    if (answer.reopens) $.ui.invalidate('prompt.context');
    if (answer.compactsNext && hookState() === 'heard') wantCompaction(true);
    if (!prompt.isQueued) await lowerPointIfWanted($);
    if (e.command) noteCommand();
    const opening = await standInForOpening($, next.signal);
    const context = [...(opening.context ?? []), ...(answer.context ?? [])];
    const result = await next(context.length > 0 ? { ...e, context: [...(e.context ?? []), ...context] } : e);
    if (result.drop === undefined) {
      tell({ type: 'prompt-entered', ...prompt });
      confirmApplied(opening);
      confirmApplied(answer);
    } else if (!prompt.isQueued) {
      await restorePoint($);
    }
    return result;
  });
}

function describe(e: PromptSubmitInput): Prompt {
  return {
    text: trimText(e.text, longTextCharacters),
    origin: e.isMeta && origins[e.origin.kind] === 'human' ? 'other' : (origins[e.origin.kind] ?? 'other'),
    command: e.command?.name,
    attachments: e.attachments?.length ?? 0,
    isQueued: e.turnId !== undefined,
  };
}
