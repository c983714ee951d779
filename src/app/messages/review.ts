import type { FixedSectionName } from '../../engine/handoff/content/sections/section.ts';
import type { MessageGroup, Wording } from '../../engine/messages/define.ts';
import { type TabName, tabs } from '../review/tabs.ts';

/** The features whose lines in the Activity tab get a word of their own. */
const topics = new Map<string | undefined, Wording>([
  ['guards', { en: 'guard', zh: '防護' }],
  ['nudges', { en: 'nudge', zh: '提醒' }],
  ['handoff', { en: 'handoff', zh: '交接' }],
  ['memory', { en: 'memory', zh: '記憶' }],
  ['idle', { en: 'cache', zh: '快取' }],
  ['usage', { en: 'plan', zh: '方案' }],
]);

const handoffSections: Record<string, Wording> = {
  summary: { en: 'Summary', zh: '摘要' },
  'user-messages': { en: 'What you wrote', zh: '你寫的內容' },
  'claude-replies': { en: 'What Claude told you', zh: 'Claude 告訴你的內容' },
  'last-reply': { en: 'The last reply', zh: '最後一則回覆' },
  'files-changed': { en: 'Files changed', zh: '變更的檔案' },
  'last-checks': { en: 'Checks', zh: '檢查' },
  tasks: { en: 'Tasks', zh: '待辦事項' },
  'plan-file': { en: 'Plan file', zh: '計畫檔' },
  plan: { en: 'Plan', zh: '計畫' },
  'active-goal': { en: 'Goal', zh: '目標' },
  'working-directory': { en: 'Working directory', zh: '工作目錄' },
  'still-running': { en: 'Still running', zh: '仍在執行' },
  'earlier-parts': { en: 'Earlier parts', zh: '先前的段落' },
  'old-conversation': { en: 'The conversation before', zh: '原本的對話' },
  'open-files': { en: 'Files in use', zh: '使用中的檔案' },
  'open-file': { en: 'File', zh: '檔案' },
} satisfies Record<FixedSectionName, Wording>;

export const reviewMessages = {
  /** Empty for a tag that is not one of ours. */
  handoffSection(name: string, number: number): Wording {
    if (name === 'message') return { en: `Message ${number}`, zh: `訊息 ${number}` };
    if (name === 'reply-to-message') return { en: `In answer to message ${number}`, zh: `回覆訊息 ${number}` };
    if (name === 'reply-after-message') return { en: `After message ${number}`, zh: `訊息 ${number} 之後` };
    return (Object.hasOwn(handoffSections, name) && handoffSections[name]) || { en: '', zh: '' };
  },
  topic: (feature: string | undefined) => topics.get(feature) ?? { en: 'event', zh: '事件' },
  tab: (name: TabName) => tabs[name].title,
  previewTitle: { en: 'Handoff preview', zh: '交接預覽' },
  programHelpTitle: { en: 'ctx-claude keys and commands', zh: 'ctx-claude 按鍵與指令' },
  searching: { en: 'searching…', zh: '搜尋中…' },
  loading: { en: 'Loading…', zh: '載入中…' },
  empty: { en: 'Nothing here yet.', zh: '目前沒有項目。' },
  noMatch: { en: 'Nothing matches. Esc clears the search.', zh: '沒有符合的項目。按 Esc 清除搜尋。' },
  listPlace: (place: number, count: number) => ({ en: `${place} of ${count}`, zh: `${place} / ${count}` }),
  matching: (query: string) => ({ en: `matching "${query}"`, zh: `符合「${query}」` }),
  marked: (count: number) => ({ en: `${count} marked`, zh: `已標記 ${count} 項` }),
  textPlace: (first: number, last: number, count: number) => ({
    en: `lines ${first}-${last} of ${count}`,
    zh: `第 ${first}-${last} 行，共 ${count} 行`,
  }),
  moreText: { en: 'J K scroll', zh: 'J K 捲動' },
  claudeWaits: { en: 'Claude Code is waiting for you', zh: 'Claude Code 正在等你回應' },
  claudeWorks: { en: 'Claude Code is working', zh: 'Claude Code 執行中' },
  claudeReplied: { en: 'Claude Code has finished and is waiting', zh: 'Claude Code 已完成，正在等你' },

  working: { en: 'Working…', zh: '處理中…' },
  progress: (done: number, total: number) => ({
    en: `${done} of ${total} done… Esc stops.`,
    zh: `已完成 ${done} / ${total}…按 Esc 停止。`,
  }),
  batchDone: (done: number, marked: number) => ({
    en: done === marked ? `Done for all ${marked}.` : `Done for ${done} of the ${marked} marked.`,
    zh: done === marked ? `${marked} 項全部完成。` : `已完成標記的 ${marked} 項中的 ${done} 項。`,
  }),
  batchFailed: (count: number, reason: string) => ({
    en: `${count} failed: ${reason}`,
    zh: `${count} 項失敗：${reason}`,
  }),
  undone: (count: number) => ({
    en: count === 1 ? 'Undone.' : `Undone for ${count}.`,
    zh: count === 1 ? '已復原。' : `已復原 ${count} 項。`,
  }),
  undoFailed: (reason: string) => ({ en: `Could not undo: ${reason}`, zh: `無法復原：${reason}` }),
  editKept: { en: 'Your text is kept: edit again to mend it.', zh: '你的內容已保留，再編輯一次即可修正。' },
  nothingToUndo: { en: 'Nothing to undo.', zh: '沒有可復原的動作。' },
  tooLong: (maxLength: number) => ({
    en: `This line takes at most ${maxLength} characters.`,
    zh: `這一行最多 ${maxLength} 個字元。`,
  }),

  keyMove: { en: 'move', zh: '移動' },
  keyTab: { en: 'tab', zh: '分頁' },
  keyRead: { en: 'read', zh: '閱讀' },
  keySearch: { en: 'search', zh: '搜尋' },
  keyMark: { en: 'mark', zh: '標記' },
  keyHelp: { en: 'keys', zh: '按鍵' },
  keyClose: { en: 'close', zh: '關閉' },
  keyBack: { en: 'back', zh: '返回' },
  keyScroll: { en: 'scroll', zh: '捲動' },
  keyPage: { en: 'page', zh: '翻頁' },
  keyEntry: { en: 'previous/next', zh: '上一項/下一項' },
  keyUndo: { en: 'undo', zh: '復原' },
  keyAccept: { en: 'accept', zh: '確定' },
  keyCancel: { en: 'cancel', zh: '取消' },
  keyErase: { en: 'erase', zh: '清空' },
  keyKeep: { en: 'keep', zh: '保留' },
  keyClear: { en: 'clear', zh: '清除' },

  helpKeys: (prefix: string) => ({
    en: `In Claude Code, press ${prefix} and then`,
    zh: `在 Claude Code 中按 ${prefix}，再按`,
  }),
  helpPrefixTwice: { en: 'send this key to Claude Code', zh: '把這個按鍵送給 Claude Code' },
  helpRecent: { en: 'Recent events', zh: '最近的事件' },
  helpCommands: { en: "At Claude Code's prompt", zh: '在 Claude Code 的輸入框' },
  helpShell: {
    en: 'In a shell, ctx-claude ctx --help lists the other commands.',
    zh: '在 shell 執行 ctx-claude ctx --help 可列出其他指令。',
  },
  helpTitle: { en: 'Keys of this view', zh: '這個畫面的按鍵' },
  helpHere: { en: 'Here', zh: '目前的項目' },
  helpEverywhere: { en: 'Everywhere', zh: '通用' },
  helpMove: { en: 'move the cursor; the wheel works too', zh: '移動游標，也可以用滾輪' },
  helpJump: { en: 'move by a page, or to either end', zh: '翻頁，或跳到開頭、結尾' },
  helpTabs: { en: 'switch tab', zh: '切換分頁' },
  helpRead: { en: 'read the entry on the whole screen', zh: '全螢幕閱讀這個項目' },
  helpScroll: { en: "scroll the entry's text", zh: '捲動項目的內容' },
  helpSearch: { en: 'search this list', zh: '搜尋這份清單' },
  helpMark: { en: 'mark one, or all; keys then act on the marked', zh: '標記一項或全部，之後的按鍵會套用到標記的項目' },
  helpPaths: { en: 'show or hide where things are stored', zh: '顯示或隱藏儲存位置' },
  keyPaths: { en: 'paths', zh: '路徑' },
  helpUndo: { en: 'undo the last change made here', zh: '復原在這裡做的上一個變更' },
  helpEscape: { en: 'go back, clear the marks or the search, or close', zh: '返回、清除標記或搜尋，或關閉' },
  helpClose: { en: 'return to Claude Code', zh: '回到 Claude Code' },
} satisfies MessageGroup;
