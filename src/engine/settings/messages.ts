import type { MessageGroup, Wording } from '../messages/define.ts';
import { settingDescriptions } from './descriptions.ts';
import type { SettingSource } from './layers.ts';
import type { SettingKey } from './types.ts';

const sourceNames: Record<SettingSource, Wording> = {
  default: { en: 'default', zh: '預設' },
  user: { en: 'user', zh: '使用者' },
  project: { en: 'project', zh: '專案' },
  run: { en: 'this run', zh: '本次執行' },
};

export const settingsMessages = {
  description: (key: SettingKey) => settingDescriptions[key],
  source: (source: SettingSource) => sourceNames[source],

  unknownKey: (typed: string, nearest: string | undefined) => ({
    en: `There is no setting "${typed}". ${nearest ? `Did you mean ${nearest}?` : 'See "ctx-claude ctx config list".'}`,
    zh: `沒有「${typed}」這項設定。${nearest ? `你是指 ${nearest} 嗎？` : '請參考「ctx-claude ctx config list」。'}`,
  }),
  badValue: (key: string, typed: string, allowed: Wording) => ({
    en: `${key} cannot be "${typed}". It takes ${allowed.en}.`,
    zh: `${key} 不能設為「${typed}」。可用的值：${allowed.zh}。`,
  }),
  notAnAssignment: (typed: string) => ({
    en: `Expected KEY=VALUE, such as handoff.threshold=200k, but got "${typed}".`,
    zh: `格式應為 KEY=VALUE，例如 handoff.threshold=200k，但收到的是「${typed}」。`,
  }),
  inFlag: (problem: Wording) => ({ en: `--ctx-set: ${problem.en}`, zh: `--ctx-set：${problem.zh}` }),
  inFile: (path: string, problem: Wording) => ({
    en: `${problem.en} That entry of ${path} is ignored.`,
    zh: `${problem.zh}已略過 ${path} 中的這個項目。`,
  }),

  allowed: (allowed: Wording) => ({ en: `Takes ${allowed.en}.`, zh: `可用的值：${allowed.zh}。` }),
  allowsToggle: { en: 'true or false (on or off)', zh: 'true 或 false（on 或 off）' },
  allowsTokens: {
    en: 'a positive number of tokens, such as 200k or 200,000',
    zh: '大於零的 token 數，例如 200k 或 200,000',
  },
  allowsTokensOrZero: { en: 'a number of tokens, such as 30k, or 0', zh: 'token 數，例如 30k，或 0' },
  allowsRatio: {
    en: 'a share above 0 and up to 1, such as 0.8 or 80%',
    zh: '大於 0 且不超過 1 的比例，例如 0.8 或 80%',
  },
  allowsDuration: {
    en: 'a positive duration with its unit, such as 90s, 50m or 1h30m',
    zh: '大於零且帶單位的時間，例如 90s、50m 或 1h30m',
  },
  allowsModel: { en: "a model's name, such as claude-sonnet-5-5", zh: '模型名稱，例如 claude-sonnet-5-5' },
  allowsPrefix: {
    en: 'ctrl+ a letter (not c, h, i, j or m), \\, ], ^, _ or space; alt+ a letter or digit; or f1 to f12',
    zh: 'ctrl+ 字母（c、h、i、j、m 除外）、\\、]、^、_ 或 space；alt+ 字母或數字；或 f1 到 f12',
  },
  allowsReplyLanguage: {
    en: 'auto, off, or a language by code or name, such as en, zh-TW, ja or Spanish',
    zh: 'auto、off，或語言的代碼或名稱，例如 en、zh-TW、ja 或 Spanish',
  },
  allowsWholeNumber: (least: number, most: number | undefined) => ({
    en: most === undefined ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`,
    zh: most === undefined ? `${least} 以上的整數` : `${least} 到 ${most} 的整數`,
  }),
  allowsPaneWidth: {
    en: 'a whole number from 20 to 120, or 0 for no pane',
    zh: '20 到 120 的整數，或 0（不顯示側欄）',
  },
  allowsOneOf: (choices: string[]) => ({
    en: `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`,
    zh: `${choices.slice(0, -1).join('、')} 或 ${choices.at(-1)}`,
  }),

  saved: (key: string, value: string, scope: 'user' | 'project') => ({
    en: `${key} is ${value} for ${scope === 'user' ? 'all your projects' : 'this project'}.`,
    zh: `已將${scope === 'user' ? '所有專案' : '這個專案'}的 ${key} 設為 ${value}。`,
  }),
  unset: (key: string, value: string, source: SettingSource) => ({
    en: `${key} is back to ${value} (${sourceNames[source].en}).`,
    zh: `${key} 已回到 ${value}（${sourceNames[source].zh}）。`,
  }),
  shadowedByProject: (value: string) => ({
    en: `This project has its own value, ${value}, which wins here.`,
    zh: `這個專案另有設定值 ${value}，在這裡以它為準。`,
  }),
  shadowedByRun: (value: string) => ({
    en: `This run keeps ${value} until you restart.`,
    zh: `本次執行仍使用 ${value}，重新啟動後才會生效。`,
  }),

  change: { en: 'change', zh: '變更' },
  changeForProject: { en: 'set for this project', zh: '只為這個專案設定' },
  reset: { en: 'reset', zh: '重設' },
  question: (key: string, allowed: Wording) => ({ en: `${key} (${allowed.en})`, zh: `${key}（${allowed.zh}）` }),
  inUse: { en: 'in use', zh: '使用中' },
  problemBadge: { en: 'problem', zh: '問題' },
} satisfies MessageGroup;
