import type { MessageGroup } from '../messages/define.ts';
import { type LanguageCode, languageByCode } from '../text/language/languages.ts';

export const nudgesMessages = {
  heading: { en: 'Nudges', zh: '提醒' },
  off: { en: 'off', zh: '關閉' },
  paused: { en: 'paused', zh: '已暫停' },
  noneYet: { en: 'none yet', zh: '尚無' },
  sent: (count: number) => ({ en: `${count} sent`, zh: `已送出 ${count} 則` }),
  failure: (tool: string, times: number) => ({
    en: `same error ${times === 2 ? 'twice' : `${times} times`}: ${tool}`,
    zh: `相同錯誤 ${times} 次：${tool}`,
  }),
  loop: (tools: string[]) => ({ en: `loop: ${tools.join(', ')}`, zh: `原地打轉：${tools.join('、')}` }),
  unchecked: { en: 'stopped, ran no check', zh: '停下了，但沒有檢查' },
  failing: { en: 'stopped, check failed', zh: '停下了，但檢查失敗' },
  language: (found: LanguageCode) => ({
    en: `reply in ${languageByCode[found].name}`,
    zh: `回覆用了${languageByCode[found].chineseName}`,
  }),
  askedFor: (wanted: LanguageCode) => ({
    en: `asked for ${languageByCode[wanted].name}`,
    zh: `已要求改用${languageByCode[wanted].chineseName}`,
  }),
  unchanged: (times: number) => ({ en: `same results ${times} times`, zh: `連續 ${times} 輪結果相同` }),
  offSwitch: (setting: string) => ({ en: `to stop: ${setting} off`, zh: `停用：${setting} 設為 off` }),
  activity: (reason: string, detail: string, setting: string) => ({
    en: `Nudged Claude: ${reason}${detail && ` (${detail})`}. To stop these: ctx-claude ctx config set ${setting} off`,
    zh: `已提醒 Claude：${reason}${detail && `（${detail}）`}。停用這類提醒：ctx-claude ctx config set ${setting} off`,
  }),
  status: (retry: boolean, done: boolean, language: string, count: number) => ({
    en: `Nudges: retry ${retry ? 'on' : 'off'}, done ${done ? 'on' : 'off'}, language ${language}; ${count} sent`,
    zh: `提醒：重複失敗${retry ? '開啟' : '關閉'}、完成檢查${done ? '開啟' : '關閉'}、語言 ${language}；已送出 ${count} 則`,
  }),
} satisfies MessageGroup;
