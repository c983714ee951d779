import type { Wording } from '../messages/define.ts';
import { clip, plainLine } from '../text/plain.ts';
import { bareName } from './kinds.ts';
import { settingsMessages } from './messages.ts';
import { nearestName } from './nearest.ts';
import { kindOf, type SettingValue, settingKeys } from './table.ts';
import type { SettingKey } from './types.ts';

export type Parsed<Value> = { value: Value } | { problem: Wording };

export interface Assignment {
  key: SettingKey;
  value: SettingValue;
}

/** No key or value is this long; a model's ARN comes closest. */
const maxTypedLength = 500;
const maxListLength = 10_000;

const keysByBareName = new Map(settingKeys.map((key) => [bareName(key), key]));

/** Reads a key in any case and with any separator: `handoff.window-ratio`, `HANDOFF_AUTO`. */
export function findKey(typed: string): SettingKey | undefined {
  return keysByBareName.get(bareName(typed));
}

export function parseKey(typed: string): Parsed<SettingKey> {
  const key = findKey(typed);
  if (key) return { value: key };
  return { problem: settingsMessages.unknownKey(quotable(typed), nearestKey(typed.slice(0, maxTypedLength))) };
}

/** Takes typed text, or a value from a JSON file. */
export function parseValue(key: SettingKey, given: unknown): Parsed<SettingValue> {
  const { parse, allowed, isList = false } = kindOf(key);
  const typed = asTyped(given, isList);
  const isShortEnough = typed.length <= (isList ? maxListLength : maxTypedLength);
  const value = isShortEnough ? parse(isList ? typed.trim() : unquote(typed.trim())) : undefined;
  if (value !== undefined) return { value };
  return { problem: settingsMessages.badValue(key, quotable(typed), allowed) };
}

function asTyped(given: unknown, isList: boolean): string {
  if (!Array.isArray(given)) return typeof given === 'object' ? '{…}' : String(given);
  return isList && given.every((item) => typeof item === 'string') ? JSON.stringify(given) : '[…]';
}

export function parseSetting(typedKey: string, given: unknown): Parsed<Assignment> {
  const key = parseKey(typedKey);
  if ('problem' in key) return key;
  const parsed = parseValue(key.value, given);
  return 'problem' in parsed ? parsed : { value: { key: key.value, value: parsed.value } };
}

/** `KEY=VALUE`, as `--ctx-set` takes it. */
export function parseAssignment(typed: string): Parsed<Assignment> {
  const split = typed.search(/[=＝]/);
  if (split < 0) return { problem: settingsMessages.notAnAssignment(quotable(typed)) };
  return parseSetting(typed.slice(0, split), typed.slice(split + 1));
}

/** People often leave out the group (`threshold`) or the end (`handoff.window`). */
function nearestKey(typed: string): SettingKey | undefined {
  const name = bareName(typed);
  const lastPart = (key: string) => bareName(key.slice(key.indexOf('.') + 1));
  const byWhole = nearestName(name, settingKeys, bareName);
  const holders = name.length >= 4 ? settingKeys.filter((key) => bareName(key).includes(name)) : [];
  const byPart = holders.find((key) => bareName(key).startsWith(name)) ?? holders[0];
  return byWhole ?? byPart ?? nearestName(lastPart(typed), settingKeys, lastPart);
}

function unquote(text: string): string {
  return text.match(/^["'“‘「](.*)["'”’」]$/)?.[1]?.trim() ?? text;
}

function quotable(typed: string): string {
  // Dropping a stray control character would show a value that looks right.
  return clip(plainLine(typed.replace(/[\x00-\x08\x0e-\x1f\x7f]/g, '\ufffd')), 60);
}
