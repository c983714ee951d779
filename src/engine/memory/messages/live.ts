import { counted, type MessageGroup } from '../../messages/define.ts';
import type { Schedule } from '../events.ts';

const verdicts = {
  added: { en: 'new', zh: '新增' },
  updated: { en: 'changed', zh: '變更' },
  confirmed: { en: 'confirmed', zh: '再次確認' },
  waiting: { en: 'to review', zh: '待審' },
  refused: { en: 'deleted before', zh: '先前已刪除' },
};

/** The pane, notices and `/handoff`. */
export const liveMessages = {
  heading: { en: 'Memory', zh: '記憶' },
  newCount: (count: number) => ({ en: `${count} new, already in use`, zh: `${count} 項新記憶已啟用` }),
  overBudget: (count: number) => ({ en: `${count} over the notes budget`, zh: `${count} 項超出筆記額度` }),
  unreadableCount: (count: number) => ({ en: counted(count, 'unreadable file'), zh: `${count} 個檔案無法讀取` }),
  importOffer: (keys: string) => ({ en: `${keys} imports ctx-handoff notes`, zh: `${keys} 可匯入 ctx-handoff 筆記` }),
  pluginShort: { en: 'ctx-handoff is on too: disable it in /plugin', zh: 'ctx-handoff 也在執行：請在 /plugin 停用' },
  pluginLoaded: {
    en: 'The ctx-handoff plugin is loaded too, so handoffs, refreshes and notes may all happen twice. Disable it in /plugin.',
    zh: 'ctx-handoff 外掛也已載入，交接、快取保溫與筆記都可能重複執行。請在 /plugin 中停用它。',
  },
  schedule: (schedule: Schedule, messagesLeft: number) =>
    ({
      running: { en: 'updating notes…', zh: '正在更新筆記…' },
      automatic: { en: `next update in ${counted(messagesLeft, 'message')}`, zh: `再 ${messagesLeft} 則訊息後更新` },
      due: { en: 'update when this turn ends', zh: '這一輪結束後更新' },
      'no-history': { en: 'no updates: history is off', zh: '不保存紀錄，因此不更新' },
      off: { en: 'automatic updates are off', zh: '自動更新已關閉' },
      home: { en: 'no updates in the home folder', zh: '家目錄中不自動更新' },
    })[schedule],
  willRetry: { en: 'last update failed, text kept', zh: '上次更新失敗，內容已保留' },
  status: (active: number, waiting: number, schedule: string) => ({
    en: `Memory: ${active} in use, ${waiting} to review; ${schedule}`,
    zh: `記憶：${active} 項使用中，${waiting} 項待審；${schedule}`,
  }),
  lastRun: (age: string, outcome: string) => ({ en: `${age} ago: ${outcome}`, zh: `${age} 前：${outcome}` }),
  memoOffered: (age: string) => ({ en: `Passed on progress from ${age} ago`, zh: `已帶入 ${age} 前的進度` }),
  memoStatus: (age: string, task: string) => ({
    en: `Progress memo from ${age} ago, passed to this conversation: ${task}`,
    zh: `已帶入這段對話的進度備忘（${age} 前）：${task}`,
  }),

  started: { en: 'Updating notes in the background.', zh: '正在背景更新筆記。' },
  queued: { en: 'Notes are being updated; what is new follows.', zh: '筆記正在更新，新的內容會接著處理。' },
  turnedOn: { en: 'Notes now update automatically.', zh: '筆記將自動更新。' },
  turnedOff: { en: 'Notes now update only when you ask.', zh: '筆記只會在你要求時更新。' },
  runUsage: {
    en: 'Give no argument to update the notes now, or on or off for automatic updates.',
    zh: '不加參數會立即更新筆記；加上 on 或 off 可開關自動更新。',
  },
  rememberUsage: {
    en: 'Say what: /ctx remember TEXT. With --user before the text, it holds in all your projects.',
    zh: '請加上內容：/ctx remember 內容。在內容前加上 --user，即可套用到你所有的專案。',
  },
  remembered: (title: string, scope: string) => ({
    en: `Remembered for ${scope}: ${title}`,
    zh: `已記住（${scope}）：${title}`,
  }),
  widenWaits: {
    en: 'The Inbox offers it for all your projects: /ctx panel.',
    zh: '收件匣可將它套用到你所有的專案：/ctx panel。',
  },
  rememberWaits: (title: string) => ({
    en: `Waits in the Inbox (/ctx panel), since your keys were not seen typing it here: ${title}`,
    zh: `沒有看到你在這裡親手輸入，因此需在收件匣（/ctx panel）等你核准：${title}`,
  }),
  nothingNew: { en: 'Notes: nothing new to read', zh: '筆記：沒有新的內容' },
  nothingLearned: { en: 'Notes: nothing worth keeping', zh: '筆記：沒有值得保留的內容' },
  learned: (parts: string[]) => ({ en: `Notes: ${parts.join(', ')}`, zh: `筆記：${parts.join('、')}` }),
  verdict: (verdict: keyof typeof verdicts, count: number) => ({
    en: `${count} ${verdicts[verdict].en}`,
    zh: `${verdicts[verdict].zh} ${count} 項`,
  }),
  dropped: (count: number) => ({ en: `${count} invalid`, zh: `無效 ${count} 項` }),
  failed: (cause: string) => ({ en: `Notes not updated: ${cause}`, zh: `筆記未更新：${cause}` }),
  unusableReply: { en: 'the reply held no valid action', zh: '回覆中沒有有效的動作' },
  modelReplaced: (wanted: string, used: string) => ({
    en: `${wanted} was refused, so notes use ${used}`,
    zh: `無法使用 ${wanted}，筆記改用 ${used}`,
  }),
  archivedByAge: (count: number) => ({
    en: `Archived ${counted(count, 'stale memory', 'stale memories')}`,
    zh: `已封存 ${count} 項過時的記憶`,
  }),
  filesUnreadable: (count: number) => ({
    en: `Cannot read ${counted(count, 'memory file')}: see the Inbox`,
    zh: `${count} 個記憶檔案無法讀取：請查看收件匣`,
  }),

  apiProblem: (problem: 'no-key' | 'bad-url' | 'other-host') =>
    ({
      'no-key': {
        en: 'set CTX_CLAUDE_API_KEY, or set notes.backend to session',
        zh: '請設定 CTX_CLAUDE_API_KEY，或將 notes.backend 設為 session',
      },
      'bad-url': { en: 'CTX_CLAUDE_API_URL must be an https address', zh: 'CTX_CLAUDE_API_URL 必須是 https 網址' },
      'other-host': {
        en: 'ANTHROPIC_BASE_URL names another host. Set CTX_CLAUDE_API_URL to where CTX_CLAUDE_API_KEY may go',
        zh: 'ANTHROPIC_BASE_URL 指向其他主機。請以 CTX_CLAUDE_API_URL 指定 CTX_CLAUDE_API_KEY 可送往的位址',
      },
    })[problem],
  apiDataRules: (rules: string[] | null) =>
    rules
      ? {
          en: `your organisation's data rules (${rules.join(', ')}) keep text inside Claude Code. Set notes.backend to session`,
          zh: `貴組織的資料規則（${rules.join('、')}）不允許內容離開 Claude Code。請將 notes.backend 設為 session`,
        }
      : {
          en: "Claude Code does not know your organisation's data rules, so no text leaves it. Set notes.backend to session",
          zh: 'Claude Code 尚未得知貴組織的資料規則，因此不會送出任何內容。請將 notes.backend 設為 session',
        },
  apiKeyRefused: { en: 'the API refused CTX_CLAUDE_API_KEY', zh: 'API 拒絕了 CTX_CLAUDE_API_KEY' },
  apiNoModel: (model: string) => ({
    en: `the API has no model ${model}. Change notes.model`,
    zh: `API 沒有 ${model} 這個模型。請修改 notes.model`,
  }),
  apiRateLimited: { en: "the API key's rate limit was reached", zh: '已達 API 金鑰的速率上限' },
  apiUnreachable: (host: string) => ({ en: `cannot reach ${host}`, zh: `無法連線到 ${host}` }),
} satisfies MessageGroup;
