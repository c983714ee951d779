import { handoffLimit } from '../conversation/limit.ts';
import { reduceConversation } from '../conversation/reduce.ts';
import { type Text, textFor } from '../messages/table.ts';
import { formatTokens } from '../text/figures.ts';
import { clip, plainLine } from '../text/plain.ts';
import { actionList } from './actions.ts';
import { notice } from './effects.ts';
import type { Event } from './events.ts';
import { noticeText } from './notice.ts';
import type { EngineState } from './state.ts';
import type { Step } from './step.ts';

const keptNotices = 30;

/** What belongs to no feature: the conversation, settings, the pause, notices and the actions on the program itself. */
export function reduceCore(state: EngineState, event: Event, nowMs: number): Step<EngineState> {
  switch (event.type) {
    case 'settings-changed':
      return { state: { ...state, settings: event.settings, language: event.language } };
    case 'noticed': {
      if (event.isLogOnly) return { state };
      const text = noticeText(event.text);
      // A fault that repeats must not push everything else out.
      const earlier = state.notices.at(-1)?.text === text ? state.notices.slice(0, -1) : state.notices;
      const added = { atMs: nowMs, tone: event.tone, text, humanMessages: state.conversation.humanMessages };
      return { state: { ...state, notices: [...earlier, added].slice(-keptNotices) } };
    }
    case 'action':
      return runAction(state, event);
    case 'command': {
      const text = textFor(state.language);
      return { state, answer: { reply: [text.core.unknownCommand(clip(plainLine(event.args), 60)), ...usage(text)] } };
    }
    default: {
      const conversation = reduceConversation(state.conversation, event);
      if (conversation === state.conversation) return { state };
      const isPolicyNew = conversation.hooks === 'policy' && state.conversation.hooks !== 'policy';
      const effects = isPolicyNew ? [notice('info', textFor(state.language).core.underPolicy)] : undefined;
      return { state: { ...state, conversation }, effects };
    }
  }
}

function runAction(state: EngineState, action: Event & { type: 'action' }): Step<EngineState> {
  const text = textFor(state.language);
  switch (action.name) {
    case 'status':
      return {
        state,
        answer: {
          reply: [contextLine(state, text), ...(state.isPaused ? [text.core.paused] : [])],
        },
      };
    case 'pause':
      return {
        state: { ...state, isPaused: !state.isPaused },
        answer: { reply: [state.isPaused ? text.core.unpaused : text.core.paused] },
      };
    case 'layout':
      return { state, effects: [{ type: 'toggle-layout' }] };
    case 'review':
      return { state, effects: [{ type: 'open-view' }] };
    case 'review-guards':
      return { state, effects: [{ type: 'open-view', view: 'guards' }] };
    case 'help':
      if (action.source === 'command') return { state, answer: { reply: usage(text) } };
      return { state, effects: [{ type: 'open-view', view: 'help' }] };
    default:
      return { state };
  }
}

function usage(text: Text): string[] {
  return actionList
    .filter((action) => action.word !== undefined)
    .map(
      ({ name, word, usage }) => `${['/handoff', word, usage].filter(Boolean).join(' ')}: ${text.core.action(name)}`,
    );
}

/** The first line of `/handoff`. */
function contextLine({ settings, conversation }: EngineState, text: Text): string {
  const { contextTokens, windowTokens = 0 } = conversation;
  const limit = handoffLimit(settings, conversation);
  if (!limit) return text.core.notConnected;
  const used = contextTokens === undefined ? undefined : formatTokens(contextTokens);
  return text.handoff.statusContext(used, formatTokens(limit.tokens), limit.boundBy, formatTokens(windowTokens));
}
