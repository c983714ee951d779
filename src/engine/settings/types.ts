/** Settings after parsing. Sizes are in tokens and durations in milliseconds. */
export interface Settings {
  'handoff.auto': boolean;
  'handoff.threshold': number;
  'handoff.windowRatio': number;
  'handoff.route': 'auto' | 'in-place';
  'handoff.timeout': number;
  'idle.refresh': boolean;
  'idle.after': number;
  'idle.maxRefreshes': number;
  'idle.shortCache': boolean;
  'idle.awayHandoff': boolean;
  minTokens: number;
  'notes.auto': boolean;
  'notes.every': number;
  'notes.model': string;
  'notes.effort': 'low' | 'medium' | 'high' | 'xhigh' | 'max';
  'notes.backend': 'session' | 'api';
  'notes.approval': 'unquoted' | 'all' | 'none';
  'notes.budget': number;
  'nudges.retry': boolean;
  'nudges.done': boolean;
  /** `auto`, `off`, or a language. */
  'nudges.language': string;
  'pane.width': number;
  'keys.prefix': string;
  language: 'auto' | 'en' | 'zh-TW';
  'spend.dailyRequests': number;
}

export type SettingKey = keyof Settings;

export const defaultSettings: Settings = {
  'handoff.auto': true,
  'handoff.threshold': 600_000,
  'handoff.windowRatio': 0.8,
  'handoff.route': 'auto',
  'handoff.timeout': 5 * 60_000,
  'idle.refresh': true,
  'idle.after': 50 * 60_000,
  'idle.maxRefreshes': 3,
  'idle.shortCache': false,
  'idle.awayHandoff': true,
  minTokens: 30_000,
  'notes.auto': true,
  'notes.every': 30,
  'notes.model': 'claude-sonnet-5-5',
  'notes.effort': 'low',
  'notes.backend': 'session',
  'notes.approval': 'unquoted',
  'notes.budget': 4000,
  'nudges.retry': true,
  'nudges.done': true,
  'nudges.language': 'auto',
  'pane.width': 32,
  'keys.prefix': 'ctrl+\\',
  language: 'auto',
  'spend.dailyRequests': 100,
};
