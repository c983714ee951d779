import type { Conversation } from './state.ts';

export const recallToolName = 'Recall';

/** Whether the model has the tool: the setting, a policy or a deny rule can each take it away. */
export function isRecallOn(conversation: Conversation): boolean {
  return conversation.ownTools.includes(recallToolName);
}

const searchCommand = /\bctx (?:--ctx-set[ =]\S+ )*(?:search|resume)\b/;

/** Whether a call searches old conversations, so that its result only repeats them. */
export function isSearch({ tool, input }: { tool: string; input: Record<string, unknown> }): boolean {
  return tool === recallToolName || (typeof input.command === 'string' && searchCommand.test(input.command));
}
