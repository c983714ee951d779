import type { BridgeOffReason } from '../conversation/state.ts';
import { oldestClaudeVersion } from '../conversation/version.ts';
import type { ActionName } from '../core/actions.ts';
import type { MessageGroup, Wording } from './define.ts';

const actionDescriptions: Record<ActionName, Wording> = {
  status: { en: 'show where things stand', zh: '顯示目前狀態' },
  'hand-off': { en: 'hand off now', zh: '立即交接' },
  preview: { en: 'preview a handoff', zh: '預覽交接內容' },
  cancel: { en: 'cancel the handoff', zh: '取消交接' },
  undo: { en: 'return to the cleared conversation', zh: '回到被清除的對話' },
  resend: { en: 'add a handoff that was not sent', zh: '重送尚未送達的交接' },
  resume: { en: 'pick up the last work, or the away summary', zh: '接續上次的工作，或從離開摘要繼續' },
  continue: { en: 'keep the whole conversation instead', zh: '改為沿用完整的對話' },
  refresh: { en: 'show or switch cache refreshes', zh: '顯示或切換快取保溫' },
  away: { en: 'stop or restart the idle timer', zh: '暫停或恢復閒置計時' },
  review: { en: 'open the review view', zh: '開啟檢閱畫面' },
  'review-guards': { en: 'review guards', zh: '檢閱防護' },
  find: { en: 'search past conversations', zh: '搜尋過去的對話' },
  guard: { en: 'list, draft or change guards', zh: '列出、草擬或修改防護' },
  remember: { en: 'keep this as a memory', zh: '將這段話存為記憶' },
  distill: { en: 'update notes now', zh: '立即更新筆記' },
  pause: { en: 'pause or resume automation', zh: '暫停或恢復自動功能' },
  layout: { en: 'switch between pane and row', zh: '切換側欄與單列' },
  help: { en: 'list keys and commands', zh: '列出按鍵與指令' },
};

const offReasons: Record<BridgeOffReason, (detail: string) => Wording> = {
  'too-old': (version) => ({
    en: `Claude Code ${version} is too old: ${oldestClaudeVersion} or newer is needed. Run claude update.`,
    zh: `Claude Code ${version} 太舊，需要 ${oldestClaudeVersion} 以上。請執行 claude update。`,
  }),
  'safe-mode': () => ({ en: '--safe-mode does not load the bridge.', zh: '--safe-mode 不會載入橋接模組。' }),
  bare: () => ({ en: '--bare does not load the bridge.', zh: '--bare 不會載入橋接模組。' }),
  silent: () => ({
    en: 'Trust this folder if asked, or run ctx-claude ctx doctor. The bridge has not loaded, as with disableAllHooks or a policy.',
    zh: '若被詢問，請信任此資料夾；否則請執行 ctx-claude ctx doctor。橋接模組尚未載入，可能是 disableAllHooks 或組織政策所致。',
  }),
  lost: () => ({
    en: 'The bridge stopped answering. Features return when it does.',
    zh: '橋接模組沒有回應，恢復後功能會自動啟用。',
  }),
  failed: (cause) => ({ en: `The bridge could not be set up: ${cause}`, zh: `無法建立橋接模組：${cause}` }),
};

export const coreMessages = {
  action: (name: ActionName) => actionDescriptions[name],
  bridgeOff: (bridge: { reason: BridgeOffReason; detail?: string }) => offReasons[bridge.reason](bridge.detail ?? ''),
  underPolicy: {
    en: "Your organisation's policy limits plugins. Off: handoffs in place or in mid-turn, the check when Claude says it is done, and titles for parts.",
    zh: '組織政策限制了外掛。已停用：原地交接與回合中交接、Claude 宣稱完成時的檢查提醒，以及各段對話的標題。',
  },
  notConnected: { en: 'Not connected to Claude Code yet.', zh: '尚未連上 Claude Code。' },
  followsAnother: {
    en: 'ctx-claude follows the conversation that it started with. Only guards apply in this one.',
    zh: 'ctx-claude 只跟隨它啟動時的對話，這個對話只會套用防護。',
  },
  badMessage: (cause: string) => ({
    en: `Ignored a bad bridge message: ${cause}`,
    zh: `已忽略無效的橋接訊息：${cause}`,
  }),
  fault: (part: string, cause: string) => ({ en: `${part} failed: ${cause}`, zh: `${part} 發生錯誤：${cause}` }),
  paused: { en: 'Automation is paused.', zh: '自動功能已暫停。' },
  unpaused: { en: 'Automation is on again.', zh: '自動功能已恢復。' },
  unknownKey: (key: string) => ({
    en: `No action on "${key}". ? lists the keys.`,
    zh: `「${key}」沒有對應的動作，按 ? 查看按鍵。`,
  }),
  unknownCommand: (line: string) => ({
    en: `/handoff has no "${line}". It takes:`,
    zh: `/handoff 沒有「${line}」。可用的有：`,
  }),
} satisfies MessageGroup;
