import type { Conversation } from './state.ts';

export const recallToolName = 'Recall';

/** Whether the model has the tool: the setting, a policy or a deny rule can each take it away. */
export function isRecallOn(conversation: Conversation): boolean {
  return conversation.ownTools.includes(recallToolName);
}
