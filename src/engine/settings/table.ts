import {
  duration,
  interfaceLanguage,
  type Kind,
  modelName,
  oneOf,
  orOff,
  prefixKey,
  ratio,
  replyLanguage,
  toggle,
  tokens,
  tokensOrZero,
  wholeNumber,
} from './kinds.ts';
import { settingsMessages } from './messages.ts';
import type { SettingKey, Settings } from './types.ts';

const kinds: { [Key in SettingKey]: Kind<Settings[Key]> } = {
  'handoff.auto': toggle,
  'handoff.threshold': tokens,
  'handoff.windowRatio': ratio,
  'handoff.route': oneOf('auto', 'in-place'),
  'handoff.timeout': duration,
  'idle.refresh': toggle,
  'idle.after': duration,
  'idle.maxRefreshes': orOff(wholeNumber(0)),
  'idle.shortCache': toggle,
  'idle.awayHandoff': toggle,
  minTokens: tokensOrZero,
  'notes.auto': toggle,
  'notes.every': wholeNumber(1),
  'notes.model': modelName,
  'notes.effort': oneOf('low', 'medium', 'high', 'xhigh', 'max'),
  'notes.backend': oneOf('session', 'api'),
  'notes.approval': oneOf('unquoted', 'all', 'none'),
  'notes.budget': tokens,
  'nudges.retry': toggle,
  'nudges.done': toggle,
  'nudges.language': replyLanguage,
  'pane.width': { ...orOff(wholeNumber(20, 120)), allowed: settingsMessages.allowsPaneWidth },
  'keys.prefix': prefixKey,
  language: interfaceLanguage,
  'spend.dailyRequests': wholeNumber(0),
};

export type SettingValue = Settings[SettingKey];

export const settingKeys = Object.keys(kinds) as SettingKey[];

export function kindOf(key: SettingKey): Kind<SettingValue> {
  return kinds[key];
}

export function formatSetting(key: SettingKey, value: SettingValue): string {
  return kindOf(key).format(value);
}

/** As written to a file: `"200k"` and `"50m"`, but `true` and `3` as themselves. */
export function storedForm(key: SettingKey, value: SettingValue): SettingValue {
  const text = formatSetting(key, value);
  return text === String(value) ? value : text;
}
