import type { Conversation } from '../../engine/conversation/state.ts';
import { newConversation } from '../../engine/conversation/state.ts';
import { budgetTokens } from '../../engine/handoff/machine/budgets.ts';
import type { Settings } from '../../engine/settings/types.ts';

export type HandoffOptions = ReturnType<typeof handoffOptions>;

/** `conversation` is the one that would get the handoff, where that is running already. */
export function handoffOptions(settings: Settings, conversation: Conversation = newConversation) {
  return {
    checkCommands: settings['checks.commands'],
    messageBudgetTokens: budgetTokens('messages', { settings, conversation }),
    // Before its first request a conversation has not listed its tools.
    canRecall: settings['recall.scope'] !== 'off' && conversation.hooks !== 'policy',
  };
}
