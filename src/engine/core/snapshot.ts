import type { Conversation } from '../conversation/state.ts';
import type { FeatureViews } from '../features.ts';
import type { Language } from '../messages/define.ts';
import type { Settings } from '../settings/types.ts';
import type { Tone } from './events.ts';

export interface Notice {
  atMs: number;
  tone: Tone;
  text: string;
}

/** Everything that the pane draws from. */
export interface Snapshot extends FeatureViews {
  conversation: Conversation;
  settings: Settings;
  language: Language;
  isPaused: boolean;
  /** Oldest first. */
  notices: Notice[];
}
