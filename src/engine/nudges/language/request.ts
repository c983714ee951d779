import { type LanguageCode, languageByCode } from '../../text/language/languages.ts';

const translating =
  /\b(?:translat|tradu[cziç]|tradui|traduc|vertaal|vertal|oversæt|oversett|terjemah|çevir|käänn|fordít)|übersetz|översätt|tłumacz|přelož|dịch|перев[еео]д|переклад|ترجم|翻[譯译訳成]|[譯译]成|[英和]訳|訳して|번역|अनुवाद|แปล|תרג|μετ[αά]φρ/i;

/** Corrected text comes back in the language that it was pasted in. */
const proofreading = /proofread|korrektur|[潤润][飾饰色稿]|校[對对正]|文法|添削|교정|вычита|orthographe|ortograf/;

/** In the plural they are a program's strings, and no request. */
const translations = /translations|übersetzungen|traducciones|traductions|traduções|traduzioni|vertalingen|переводы/g;

/** Most teams write these in English, whatever they speak. */
const englishByCustom =
  /commit.?(?:message|msg|nachricht|訊息|信息)|(?:\bpr|pull request) ?(?:description|[的の]?(?:描述|[說说説]明))|(?:message|mensaje|mensagem|messaggio) d[eio]l? commit|コミットメッセージ|커밋 메시지|提交(?:訊息|信息)/;

/** Short names that ICU does not give. */
const nicknames: Partial<Record<LanguageCode, RegExp>> = {
  en: /英文|英[語语]/,
  ja: /日文|日[語语]/,
  ko: /[韓韩][文語语]/,
  'zh-CN': /[簡简][體体中]|simplified/i,
  'zh-TW': /繁[體体中]|正體|traditional/i,
};

/** Whether a prompt asks for a translation or names the language, in English or in any of `userLanguages`. Paths do not count. */
export function asksFor(language: LanguageCode, prompt: string, userLanguages: LanguageCode[]): boolean {
  const text = prompt
    .toLowerCase()
    .replace(/[!-~]+/g, (word) => (/\/.*[./]|_|\w\.\w/.test(word.slice(0, 200)) ? ' ' : word));
  if (translating.test(text.replace(translations, '')) || nicknames[language]?.test(text)) return true;
  if (proofreading.test(text)) return true;
  if (language === 'en' && englishByCustom.test(text)) return true;
  // To someone who writes Chinese, "Chinese" means their own script.
  if (language.startsWith('zh') && userLanguages.some((each) => each.startsWith('zh'))) return false;
  const base = language.slice(0, 2) as LanguageCode;
  const { name, ownName, chineseName } = languageByCode[base];
  const localNames = userLanguages.map((each) => new Intl.DisplayNames([each], { type: 'language' }).of(base) ?? name);
  return [name, ownName, chineseName, ...localNames].some((each) => text.includes(stemOf(each)));
}

/** Many languages change a name's ending: `английский`, `по-английски`. */
function stemOf(name: string): string {
  const word = name.toLowerCase();
  return word.length > 7 ? word.slice(0, -2) : word;
}
