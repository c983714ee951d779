/** Code, English name, own name, name in Traditional Chinese, then other spellings. The narrower Chinese come first. */
const table = [
  [
    'zh-TW',
    'Traditional Chinese',
    '繁體中文',
    '繁體中文',
    'zh-hant zh-hk zh-mo traditional taiwan taiwanese 繁體 繁体 繁中 正體 台灣 臺灣',
  ],
  ['zh-CN', 'Simplified Chinese', '简体中文', '簡體中文', 'zh-hans zh-sg mainland 简体 簡體 简中'],
  ['zh', 'Chinese', '中文', '中文', 'mandarin 汉语 漢語 华语 華語'],
  ['ja', 'Japanese', '日本語', '日文', 'jp'],
  ['ko', 'Korean', '한국어', '韓文', '한글'],
  ['en', 'English', 'English', '英文', '英語'],
  ['es', 'Spanish', 'español', '西班牙文', 'castellano'],
  ['pt', 'Portuguese', 'português', '葡萄牙文', 'brazilian'],
  ['fr', 'French', 'français', '法文'],
  ['de', 'German', 'Deutsch', '德文'],
  ['it', 'Italian', 'italiano', '義大利文'],
  ['nl', 'Dutch', 'Nederlands', '荷蘭文'],
  ['ca', 'Catalan', 'català', '加泰隆尼亞文'],
  ['ro', 'Romanian', 'română', '羅馬尼亞文'],
  ['pl', 'Polish', 'polski', '波蘭文'],
  ['cs', 'Czech', 'čeština', '捷克文', 'česky'],
  ['sk', 'Slovak', 'slovenčina', '斯洛伐克文'],
  ['hr', 'Croatian', 'hrvatski', '克羅埃西亞文', 'bs bosnian bosanski'],
  ['sr', 'Serbian', 'српски', '塞爾維亞文', 'srpski'],
  ['hu', 'Hungarian', 'magyar', '匈牙利文'],
  ['sv', 'Swedish', 'svenska', '瑞典文'],
  ['da', 'Danish', 'dansk', '丹麥文'],
  ['no', 'Norwegian', 'norsk', '挪威文', 'nb nn bokmål'],
  ['fi', 'Finnish', 'suomi', '芬蘭文'],
  ['tr', 'Turkish', 'Türkçe', '土耳其文'],
  ['id', 'Indonesian', 'bahasa Indonesia', '印尼文'],
  ['ms', 'Malay', 'bahasa Melayu', '馬來文'],
  ['tl', 'Filipino', 'Filipino', '菲律賓文', 'fil tagalog'],
  ['vi', 'Vietnamese', 'tiếng Việt', '越南文'],
  ['sw', 'Swahili', 'Kiswahili', '史瓦希里文'],
  ['ru', 'Russian', 'русский', '俄文', 'по-русски'],
  ['uk', 'Ukrainian', 'українська', '烏克蘭文'],
  ['bg', 'Bulgarian', 'български', '保加利亞文'],
  ['el', 'Greek', 'ελληνικά', '希臘文'],
  ['he', 'Hebrew', 'עברית', '希伯來文'],
  ['ar', 'Arabic', 'العربية', '阿拉伯文'],
  ['fa', 'Persian', 'فارسی', '波斯文', 'farsi'],
  ['ur', 'Urdu', 'اردو', '烏爾都文'],
  ['hi', 'Hindi', 'हिन्दी', '印地文', 'हिंदी'],
  ['bn', 'Bengali', 'বাংলা', '孟加拉文', 'bangla'],
  ['ta', 'Tamil', 'தமிழ்', '坦米爾文'],
  ['te', 'Telugu', 'తెలుగు', '泰盧固文'],
  ['th', 'Thai', 'ไทย', '泰文', 'ภาษาไทย'],
] as const;

export type LanguageCode = (typeof table)[number][0];

export interface ReplyLanguage {
  code: LanguageCode;
  name: string;
  ownName: string;
  chineseName: string;
  aliases: string[];
}

/** The languages that `nudges.language` accepts. `zh` is Chinese in either script. */
export const replyLanguages: ReplyLanguage[] = table.map(([code, name, ownName, chineseName, aliases]) => ({
  code,
  name,
  ownName,
  chineseName,
  aliases: aliases?.split(' ') ?? [],
}));

export const languageByCode = Object.fromEntries(replyLanguages.map((each) => [each.code, each])) as Record<
  LanguageCode,
  ReplyLanguage
>;

/** Reads a language as people write it: `ja`, `pt_BR`, `Español`, `Chinese (Traditional)`, `reply in French`. */
export function findLanguage(text: string): ReplyLanguage | undefined {
  const wanted = fold(text.slice(0, 200));
  const tag = /^([a-z]{2,3})(?: ([a-z]{2}|[a-z]{4}|\d{3}))?(?: [a-z]{2})?(?: utf ?8)?$/.exec(wanted);
  for (const code of tag ? [`${tag[1]} ${tag[2]}`, tag[1]] : []) {
    const byCode = replyLanguages.find((each) => [each.code, ...each.aliases].some((name) => fold(name) === code));
    if (byCode) return byCode;
  }
  const named = replyLanguages.filter((language) =>
    [language.name, language.ownName, language.chineseName, ...language.aliases].some((name) => holds(wanted, name)),
  );
  if (named.every(({ code }) => code.startsWith('zh'))) {
    return named[0]?.code === 'zh' && holds(wanted, 'simplified') ? languageByCode['zh-CN'] : named[0];
  }
  // "Spanish, or English for code" names no one language.
  return named.length === 1 ? named[0] : undefined;
}

function holds(folded: string, name: string): boolean {
  const word = fold(name);
  if (/\p{sc=Han}/u.test(word)) return folded.includes(word);
  return word.length > 2 ? ` ${folded} `.includes(` ${word} `) : folded === word;
}

/** Lower case, without accents or punctuation. */
function fold(text: string): string {
  const bare = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return bare
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_().,;:/（）-]+/g, ' ')
    .trim();
}
