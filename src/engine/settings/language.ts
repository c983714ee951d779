import type { Language } from '../messages/define.ts';
import { findLanguage } from '../text/language/languages.ts';
import type { Settings } from './types.ts';

export type LocaleVariables = Partial<Record<'LANGUAGE' | 'LC_ALL' | 'LC_MESSAGES' | 'LANG', string>>;

/** Our setting, then Claude Code's free-text `language`, then the locale. Any Chinese gives Traditional Chinese. */
export function chooseLanguage(
  setting: Settings['language'],
  claudeLanguage: string | undefined,
  localeVariables: LocaleVariables,
): Language {
  if (setting !== 'auto') return setting;
  const wanted = findLanguage(claudeLanguage ?? '')?.code ?? messageLocale(localeVariables);
  return /^zh(?![a-z])/i.test(wanted) ? 'zh-TW' : 'en';
}

/** The order that gettext follows, in which LANGUAGE counts unless the locale is C. */
function messageLocale({ LANGUAGE, LC_ALL, LC_MESSAGES, LANG }: LocaleVariables): string {
  const locale = LC_ALL || LC_MESSAGES || LANG || 'C';
  return /^(?:C|POSIX)(?:\.|$)/.test(locale) ? locale : LANGUAGE || locale;
}
