import type { MessageGroup } from '../messages/define.ts';

/** What each kind of value may be, worded to follow "It takes". */
export const allowed = {
  toggle: { en: 'true or false (on or off)', zh: 'true 或 false（on 或 off）' },
  tokens: {
    en: 'a positive number of tokens, such as 200k or 200,000',
    zh: '大於零的 token 數，例如 200k 或 200,000',
  },
  tokensOrZero: { en: 'a number of tokens, such as 30k, or 0', zh: 'token 數，例如 30k，或 0' },
  ratio: {
    en: 'a share above 0 and up to 1, such as 0.8 or 80%',
    zh: '大於 0 且不超過 1 的比例，例如 0.8 或 80%',
  },
  duration: {
    en: 'a positive duration with its unit, such as 90s, 50m or 1h30m',
    zh: '大於零且帶單位的時間，例如 90s、50m 或 1h30m',
  },
  model: { en: "a model's name, such as claude-sonnet-5-5", zh: '模型名稱，例如 claude-sonnet-5-5' },
  prefix: {
    en: 'ctrl+ a letter (not c, h, i, j or m), \\, ], ^, _ or space; alt+ a letter or digit; or f1 to f12',
    zh: 'ctrl+ 字母（c、h、i、j、m 除外）、\\、]、^、_ 或 space；alt+ 字母或數字；或 f1 到 f12',
  },
  replyLanguage: {
    en: 'auto, off, or a language by code or name, such as en, zh-TW, ja or Spanish',
    zh: 'auto、off，或語言的代碼或名稱，例如 en、zh-TW、ja 或 Spanish',
  },
  wholeNumber: (least: number, most: number | undefined) => ({
    en: most === undefined ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`,
    zh: most === undefined ? `${least} 以上的整數` : `${least} 到 ${most} 的整數`,
  }),
  paneWidth: {
    en: 'a whole number from 20 to 120, or 0 for no pane',
    zh: '20 到 120 的整數，或 0（不顯示側欄）',
  },
  oneOf: (choices: string[]) => ({
    en: `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`,
    zh: `${choices.slice(0, -1).join('、')} 或 ${choices.at(-1)}`,
  }),
  commandList: {
    en: 'commands with commas between them, a JSON array of commands, or none',
    zh: '以逗號分隔的指令、指令的 JSON 陣列，或 none',
  },
} satisfies MessageGroup;
