import { declarations } from './declarations.ts';
import type { Kind } from './kinds.ts';
import type { SettingKey, Settings } from './types.ts';

export type SettingValue = Settings[SettingKey];

export const settingKeys = Object.keys(declarations) as SettingKey[];

export function kindOf(key: SettingKey): Kind<SettingValue> {
  return declarations[key].kind;
}

export function formatSetting(key: SettingKey, value: SettingValue): string {
  return kindOf(key).format(value);
}

/** As written to a file: `"200k"` and `"50m"`, but `true`, `3` and a list as themselves. */
export function storedForm(key: SettingKey, value: SettingValue): SettingValue {
  const text = formatSetting(key, value);
  return Array.isArray(value) || text === String(value) ? value : text;
}

/** Compares by content, since a list is a new object each time that it is read. */
export function isSameValue(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
