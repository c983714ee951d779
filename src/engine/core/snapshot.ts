import type { Conversation } from '../conversation/state.ts';
import type { Language } from '../messages/define.ts';
import type { Settings } from '../settings/types.ts';
import type { Notice } from './notice.ts';
import type { FeatureViews } from './registry.ts';

/** Everything that the pane draws from. */
export interface Snapshot extends FeatureViews {
  conversation: Conversation;
  settings: Settings;
  language: Language;
  isPaused: boolean;
  /** Oldest first. */
  notices: Notice[];
}
