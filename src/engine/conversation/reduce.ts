import type { Event } from '../core/events.ts';
import type { Conversation } from './state.ts';
import { isUsersWords } from './words.ts';

/** Enough for the pane's sparkline at any width. */
const growthTurns = 40;

/** Figures that arrive after their conversation was cleared or left describe nothing that still exists. */
export function isLate(conversation: Conversation, event: Event): boolean {
  const isFigure = event.type === 'measured' || event.type === 'step' || event.type === 'turn-ended';
  return isFigure && conversation.id !== '' && event.sessionId !== conversation.id;
}

/** What a tool of ours returns is the past again, so it must feed no memory, nudge or record. */
export function isOwnResult(conversation: Conversation, event: Event): boolean {
  return event.type === 'tool-result' && conversation.ownTools.includes(event.tool);
}

export function reduceConversation(conversation: Conversation, event: Event): Conversation {
  switch (event.type) {
    case 'hello':
      return {
        ...conversation,
        id: event.sessionId,
        bridge: { state: 'connected', version: event.version },
        claudeLanguage: event.language,
        plugins: event.plugins,
      };
    case 'surveyed': {
      const { directory, hooks, commands, keepsHistory, inUse } = event;
      return { ...conversation, directory, hooks, commands, keepsHistory, inUse };
    }
    case 'tools-listed':
      return { ...conversation, ownTools: event.names };
    case 'bridge-off':
      return { ...conversation, bridge: { state: 'off', reason: event.reason, detail: event.detail } };
    case 'screen-shared':
      return conversation.isScreenShared ? conversation : { ...conversation, isScreenShared: true };
    case 'bridge-back':
      return { ...conversation, bridge: { state: 'connected', version: event.version } };
    case 'session-started': {
      const isSameConversation = event.source === 'compact';
      return {
        ...nextEpoch(conversation),
        id: event.sessionId,
        transcriptPath: event.transcriptPath,
        title: event.title ?? (isSameConversation ? conversation.title : undefined),
        contextTokens: event.contextTokens,
        isTurnRunning: isSameConversation && conversation.isTurnRunning,
        lastReply: isSameConversation ? conversation.lastReply : '',
      };
    }
    case 'handoff/restored':
      if (event.sessionId !== conversation.id) return conversation;
      return { ...conversation, lastReply: conversation.lastReply || (event.lastReply ?? '') };
    case 'rewound':
      return { ...nextEpoch(conversation), lastReply: '' };
    case 'status':
      return { ...conversation, status: event.status, waitingFor: event.waitingFor };
    case 'measured':
      return {
        ...conversation,
        // Until the model answers in this epoch, Claude Code can still be quoting the last one's size.
        contextTokens: conversation.canFork
          ? (event.contextTokens ?? conversation.contextTokens)
          : conversation.contextTokens,
        estimatedTokens: event.estimatedTokens ?? conversation.estimatedTokens,
        windowTokens: event.windowTokens,
        autoCompactTokens: event.autoCompactTokens,
        isAutoCompactOn: event.isAutoCompactOn ?? conversation.isAutoCompactOn,
        model: event.model,
        modelLabel: event.modelLabel,
        cache: withRefresh(event.cache, conversation.refreshedUntilMs),
      };
    case 'idle/cache-renewed':
      return {
        ...conversation,
        refreshedUntilMs: event.untilMs,
        cache: withRefresh(conversation.cache, event.untilMs),
      };
    case 'usage/plan-changed':
      return { ...conversation, planLimits: event.planLimits, hasExtraUsage: event.hasExtraUsage };
    case 'prompt-entered':
      return isUsersWords(event) ? { ...conversation, humanMessages: conversation.humanMessages + 1 } : conversation;
    case 'titling':
      return event.title === undefined ? conversation : { ...conversation, title: event.title };
    case 'turn-started':
      return event.agentId ? conversation : { ...conversation, isTurnRunning: true };
    case 'step':
      return {
        ...conversation,
        canFork: true,
        refreshedUntilMs: undefined,
        contextTokens: event.contextTokens ?? conversation.contextTokens,
      };
    case 'stopping':
      return { ...conversation, background: event.background, permissionMode: event.permissionMode };
    case 'turn-ended': {
      if (event.agentId) return conversation;
      const { contextTokens, growth } = conversation;
      return {
        ...conversation,
        isTurnRunning: false,
        turnsEnded: conversation.turnsEnded + 1,
        lastReply: event.reason === 'error' ? conversation.lastReply : event.answer || conversation.lastReply,
        growth: contextTokens === undefined ? growth : [...growth, contextTokens].slice(-growthTurns),
      };
    }
    default:
      return conversation;
  }
}

function withRefresh(cache: Conversation['cache'], refreshedUntilMs = 0): Conversation['cache'] {
  return cache?.expiresAtMs === undefined
    ? cache
    : { ...cache, expiresAtMs: Math.max(cache.expiresAtMs, refreshedUntilMs) };
}

function nextEpoch(conversation: Conversation): Conversation {
  return {
    ...conversation,
    epoch: conversation.epoch + 1,
    turnsEnded: 0,
    canFork: false,
    contextTokens: undefined,
    estimatedTokens: undefined,
    growth: [],
    cache: undefined,
    refreshedUntilMs: undefined,
  };
}
