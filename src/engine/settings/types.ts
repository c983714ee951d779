import { declarations } from './declarations.ts';

export type SettingKey = keyof typeof declarations;

/** Settings after parsing. Sizes are in tokens and durations in milliseconds. */
export type Settings = { [Key in SettingKey]: (typeof declarations)[Key]['default'] };

export const defaultSettings = Object.fromEntries(
  Object.entries(declarations).map(([key, declaration]) => [key, declaration.default]),
) as Settings;
