import type { MessageGroup, Wording } from '../messages/define.ts';
import { declarations } from './declarations.ts';
import type { SettingSource } from './layers.ts';
import type { SettingKey } from './types.ts';

const sourceNames: Record<SettingSource, Wording> = {
  default: { en: 'default', zh: '預設' },
  user: { en: 'user', zh: '使用者' },
  project: { en: 'project', zh: '專案' },
  run: { en: 'this run', zh: '本次執行' },
};

export const settingsMessages = {
  description: (key: SettingKey) => declarations[key].about,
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
