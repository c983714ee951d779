import { counted, type MessageGroup } from '../../engine/messages/define.ts';

export const paneMessages = {
  context: { en: 'Context', zh: '上下文' },
  starting: { en: 'starting…', zh: '啟動中…' },
  noFigures: { en: 'after the next reply', zh: '下次回覆後顯示' },
  tokensOf: (used: string, limit: string) => ({ en: `${used} of ${limit}`, zh: `${used} / ${limit}` }),
  handoffIn: (turns: number) => ({ en: `handoff in about ${counted(turns, 'turn')}`, zh: `約 ${turns} 回合後交接` }),
  fullIn: (turns: number) => ({ en: `full in about ${counted(turns, 'turn')}`, zh: `約 ${turns} 回合後達上限` }),
  overLimit: { en: 'limit reached', zh: '已達上限' },

  inboxCount: (kind: 'memory' | 'guard' | 'promotion', count: number) =>
    ({
      memory: { en: counted(count, 'memory', 'memories'), zh: `${count} 則記憶` },
      guard: { en: counted(count, 'guard'), zh: `${count} 項防護` },
      promotion: { en: `${count} to promote`, zh: `${count} 項可寫入專案` },
    })[kind],
  toReview: (count: number) => ({ en: `${count} to review`, zh: `${count} 項待審` }),

  featuresOff: { en: 'Features are off', zh: '功能已停用' },
  featuresOffBecause: (reason: string) => ({ en: `Features off: ${reason}`, zh: `功能已停用：${reason}` }),
  paused: (prefix: string) => ({
    en: `Automation paused: ${prefix} p resumes`,
    zh: `自動功能已暫停，按 ${prefix} p 恢復`,
  }),
  pausedShort: { en: 'paused', zh: '已暫停' },
  sectionFailed: (name: string, reason: string) => ({
    en: `Cannot show ${name}: ${reason}`,
    zh: `無法顯示 ${name}：${reason}`,
  }),

  welcome: { en: 'On its own, ctx-claude will', zh: 'ctx-claude 會自動' },
  welcomeHandoff: { en: 'hand a full conversation over to a fresh one', zh: '把快滿的對話交接給新對話' },
  welcomeCache: { en: 'keep an idle cache warm', zh: '在閒置時為快取保溫' },
  welcomeNotes: { en: 'remember what you teach Claude', zh: '記下你教給 Claude 的事' },
  welcomeKeys: (prefix: string) => ({
    en: `Press ${prefix} then ? for help, or p to pause all this. The setting keys.prefix picks another key.`,
    zh: `按 ${prefix} 再按 ? 看說明，或按 p 全部暫停。可用 keys.prefix 設定改用其他按鍵。`,
  }),
  welcomeHandoffShort: { en: 'handoff', zh: '交接' },
  welcomeCacheShort: { en: 'cache', zh: '快取保溫' },
  welcomeNotesShort: { en: 'memory', zh: '記憶' },
  welcomeShort: (features: string[], prefix: string) => ({
    en: `Automatic: ${features.join(', ')}. Help: ${prefix} then ? (keys.prefix)`,
    zh: `自動執行：${features.join('、')}。說明：${prefix} ?（keys.prefix）`,
  }),

  prefixDown: (prefix: string) => ({ en: `${prefix} then…`, zh: `${prefix} 接著按…` }),
  keyHandOff: { en: 'hand off', zh: '交接' },
  keyPreview: { en: 'preview', zh: '預覽' },
  keyCancel: { en: 'cancel', zh: '取消' },
  keyResume: { en: 'resume', zh: '接續' },
  keyWhole: { en: 'keep whole', zh: '完整對話' },
  keyReview: { en: 'review', zh: '檢閱' },
  keyFind: { en: 'find', zh: '搜尋' },
  keyGuards: { en: 'guards', zh: '防護' },
  keyNotes: { en: 'learn now', zh: '立即學習' },
  keyPause: { en: 'pause', zh: '暫停' },
  keyLayout: { en: 'pane/row', zh: '版面' },
  keyHelp: { en: 'keys', zh: '按鍵' },

  opening: { en: 'Opening… (Ctrl+C closes)', zh: '開啟中…（按 Ctrl+C 關閉）' },
  restarted: (reason: string) => ({
    en: `The pane failed and was restarted: ${reason}`,
    zh: `側欄發生錯誤，已重新啟動：${reason}`,
  }),
  stopped: {
    en: 'The pane stopped.\nClaude Code and\nhandoffs carry on.',
    zh: '側欄已停止。\nClaude Code 與交接\n仍照常運作。',
  },
  notResponding: { en: 'it did not respond', zh: '沒有回應' },
  tooNarrow: { en: 'The pane needs a wider terminal.', zh: '終端機太窄，放不下側欄。' },
  stateNotSaved: (reason: string) => ({
    en: `The layout could not be remembered: ${reason}`,
    zh: `無法記住版面設定：${reason}`,
  }),
  editorMissing: (command: string) => ({
    en: `The editor "${command}" could not be started. Set VISUAL or EDITOR to one that is installed.`,
    zh: `無法啟動編輯器「${command}」。請將 VISUAL 或 EDITOR 設為已安裝的編輯器。`,
  }),
  editorFailed: (command: string, status: string) => ({
    en: `The editor "${command}" failed (${status}), so nothing was changed.`,
    zh: `編輯器「${command}」執行失敗（${status}），因此未做任何變更。`,
  }),
  editNotRead: (reason: string, path: string) => ({
    en: `Your edit could not be read (${reason}). It is kept in ${path}`,
    zh: `無法讀取你的編輯（${reason}）。檔案保留在 ${path}`,
  }),
  editNotStarted: (reason: string) => ({
    en: `Could not write a temporary file to edit: ${reason}`,
    zh: `無法寫入供編輯的暫存檔：${reason}`,
  }),
} satisfies MessageGroup;
