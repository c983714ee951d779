import type { On, PromptSubmitInput } from 'claude-code';
import { lowerPointIfWanted, restorePoint, wantCompaction } from './arming.ts';
import { ask, confirmApplied, tell } from './link.ts';
import type { FieldsOf } from './protocol.ts';
import { hookState, noteUse } from './survey.ts';
import { longTextCharacters, trimText } from './trim.ts';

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
const maxInstructionFiles = 20;
const instructionFileCharacters = 40_000;

export function hookPrompts(on: On): void {
  on('prompt.submit', async ($, e, next) => {
    const prompt = describe(e);
    const answer = await ask($, { type: 'prompt', ...prompt }, next.signal);
    if (answer.veto !== undefined) return { drop: answer.veto };
    if (answer.reopens) $.ui.invalidate('prompt.context');
    if (answer.compactsNext && hookState() === 'heard') wantCompaction(true);
    if (!prompt.isQueued) await lowerPointIfWanted($);
    if (e.command) noteUse('skill');
    const result = await next(
      answer.context?.length ? { ...e, context: [...(e.context ?? []), ...answer.context] } : e,
    );
    if (result.drop === undefined) {
      tell({ type: 'prompt-entered', ...prompt });
      confirmApplied(answer);
    } else if (!prompt.isQueued) {
      await restorePoint($);
    }
    return result;
  });

  on('classic.UserPromptSubmit', async ($, e, next) => {
    const result = await next(e);
    const { title } = await ask($, { type: 'titling', title: result.sessionTitle ?? e.session_title }, next.signal);
    return title === undefined ? result : { ...result, sessionTitle: title };
  });

  on('prompt.context', async ($, e, next) => {
    const result = await next(e);
    const instructionFiles = (result.instructionFiles ?? e.instructionFiles ?? [])
      .slice(0, maxInstructionFiles)
      .map(({ path, content }) => ({ path, content: trimText(content, instructionFileCharacters) }));
    const answer = await ask($, { type: 'opening', instructionFiles }, next.signal);
    if (!answer.context?.length) return result;
    confirmApplied(answer);
    return { ...result, blocks: [...result.blocks, { name: 'ctxClaude', text: answer.context.join('\n\n') }] };
  });

  on('prompt.attachment', { type: ['plan_mode', 'plan_mode_reentry', 'plan_mode_exit'] }, (_$, e, next) => {
    const isAbandoned = e.type === 'plan_mode_exit' && e.detail?.hasPlan === false;
    if (e.detail && !e.agentId) tell({ type: 'planning', planFile: isAbandoned ? undefined : e.detail.planFilePath });
    return next(e);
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
