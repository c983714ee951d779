import { type Conversation, newConversation } from '../conversation/state.ts';
import type { Language } from '../messages/define.ts';
import type { Settings } from '../settings/types.ts';
import type { Notice } from './notice.ts';
import { type FeatureStates, features } from './registry.ts';

export interface EngineState {
  conversation: Conversation;
  settings: Settings;
  language: Language;
  isPaused: boolean;
  notices: Notice[];
  features: FeatureStates;
}

export function initialState(settings: Settings, language: Language): EngineState {
  const states = Object.entries(features).map(([name, feature]) => [name, feature.initial]);
  return {
    conversation: newConversation,
    settings,
    language,
    isPaused: false,
    notices: [],
    features: Object.fromEntries(states) as FeatureStates,
  };
}
