import { parsePrefix } from '../keys/prefix.ts';
import type { Wording } from '../messages/define.ts';
import { findLanguage, replyLanguages } from '../text/language/languages.ts';
import { allowed } from './allowed.ts';
import {
  foldTyped,
  formatCount,
  formatDurationExactly,
  parseCount,
  parseDurationMs,
  parseRatio,
} from './quantities.ts';

/** How one kind of value is typed and shown. `parse(format(value))` gives the value back. */
export interface Kind<Value> {
  parse(typed: string): Value | undefined;
  format(value: Value): string;
  allowed: Wording;
  /** Every value, where there are few: the Settings tab steps through them. */
  choices?: Value[];
  /** Values to complete in a shell, where there are too many to step through. */
  suggestions?: string[];
  /** `parse` gets the text with its quotes, and an array from a file as JSON. */
  isList?: boolean;
}

const yes = /^(?:true|on|yes|y|1|enabled?|開|開啟|是)$/;
const no = /^(?:false|off|no|n|0|none|disabled?|關|關閉|否)$/;

export const toggle: Kind<boolean> = {
  parse(typed) {
    const word = foldTyped(typed);
    if (yes.test(word)) return true;
    return no.test(word) ? false : undefined;
  },
  format: String,
  allowed: allowed.toggle,
  choices: [true, false],
};

export const tokens: Kind<number> = {
  parse: (typed) => within(parseCount(foldTyped(typed)), 1),
  format: formatCount,
  allowed: allowed.tokens,
};

export const tokensOrZero: Kind<number> = orOff({
  parse: (typed) => parseCount(foldTyped(typed)),
  format: formatCount,
  allowed: allowed.tokensOrZero,
});

export const ratio: Kind<number> = {
  parse: (typed) => within(parseRatio(foldTyped(typed)), Number.MIN_VALUE, 1),
  format: String,
  allowed: allowed.ratio,
};

export const duration: Kind<number> = {
  parse: (typed) => within(parseDurationMs(foldTyped(typed)), 1),
  format: formatDurationExactly,
  allowed: allowed.duration,
};

export const modelName: Kind<string> = {
  parse: (typed) => (/^\w[\w.:/@[\]-]*$/.test(typed) ? typed : undefined),
  format: String,
  allowed: allowed.model,
};

export const prefixKey: Kind<string> = {
  parse: (typed) => parsePrefix(foldTyped(typed))?.setting,
  format: String,
  allowed: allowed.prefix,
};

export const replyLanguage: Kind<string> = {
  parse(typed) {
    const word = foldTyped(typed);
    if (word === 'auto') return word;
    // "no" is Norwegian's code, and must read back as it was stored.
    if (word !== 'no' && no.test(word)) return 'off';
    return /^(?:on|true)$/.test(word) ? 'auto' : findLanguage(word)?.code;
  },
  format: String,
  allowed: allowed.replyLanguage,
  suggestions: ['auto', 'off', ...replyLanguages.map(({ code }) => code)],
};

export const interfaceLanguage: Kind<'auto' | 'en' | 'zh-TW'> = {
  ...oneOf('auto', 'en', 'zh-TW'),
  parse(typed) {
    if (foldTyped(typed) === 'auto') return 'auto';
    const code = findLanguage(foldTyped(typed))?.code;
    if (code === 'zh' || code === 'zh-TW') return 'zh-TW';
    return code === 'en' ? code : undefined;
  },
};

export const paneWidth: Kind<number> = { ...orOff(wholeNumber(20, 120)), allowed: allowed.paneWidth };

/** `make lint, make test`. A command that holds a comma needs the JSON form: `["pytest -k a,b"]`. */
export const commandList: Kind<string[]> = {
  parse: parseCommands,
  format(commands) {
    const plain = commands.join(', ') || 'none';
    return JSON.stringify(parseCommands(plain)) === JSON.stringify(commands) ? plain : JSON.stringify(commands);
  },
  allowed: allowed.commandList,
  isList: true,
};

export function wholeNumber(least: number, most?: number): Kind<number> {
  return {
    parse: (typed) => within(parseCount(foldTyped(typed)), least, most),
    format: String,
    allowed: allowed.wholeNumber(least, most),
  };
}

/** For a count where "off" can only mean none. */
export function orOff(kind: Kind<number>): Kind<number> {
  return { ...kind, parse: (typed) => (no.test(foldTyped(typed)) ? 0 : kind.parse(typed)) };
}

export function oneOf<const Value extends string>(...choices: Value[]): Kind<Value> {
  return {
    parse: (typed) => choices.find((choice) => bareName(choice) === bareName(typed)),
    format: String,
    allowed: allowed.oneOf(choices),
    choices,
  };
}

/** `in-place`, `In place` and `inPlace` are one name. */
export function bareName(text: string): string {
  return foldTyped(text).replace(/[\s._-]/g, '');
}

function parseCommands(typed: string): string[] | undefined {
  if (no.test(foldTyped(typed))) return [];
  const items = /^\[\s*[^\s-]|^"/.test(typed) ? parseArray(typed) : typed.split(/[,，、\n]/);
  if (!items?.every((item) => typeof item === 'string')) return undefined;
  const commands = items.map((item) => item.replaceAll('\t', ' ').trim()).filter(Boolean);
  return commands.some((command) => /[\x00-\x1f\x7f-\x9f]/.test(command)) ? undefined : [...new Set(commands)];
}

function parseArray(typed: string): unknown[] | undefined {
  try {
    return JSON.parse(typed.startsWith('[') ? typed : `[${typed}]`);
  } catch {
    // The caller says what is allowed.
    return undefined;
  }
}

function within(value: number | undefined, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
  return value !== undefined && value >= least && value <= most ? value : undefined;
}
