import type { MessageGroup } from '../../engine/messages/define.ts';
import { formatTokens as size } from '../../engine/text/figures.ts';

/** "Where you left off" in the pane, and `ctx resume`. */
export const pickUpMessages = {
  heading: { en: 'Where you left off', zh: '上次的進度' },
  justNow: { en: 'just now', zh: '剛剛' },
  continueKey: (prefix: string) => ({ en: `${prefix} r continue`, zh: `${prefix} r 接續` }),
  handoffKey: (prefix: string) => ({ en: `${prefix} r its handoff`, zh: `${prefix} r 從交接繼續` }),
  wholeKey: (prefix: string) => ({ en: `${prefix} c all of it`, zh: `${prefix} c 完整對話` }),
  wholeCost: (tokens: number, isCold: boolean) =>
    isCold
      ? { en: `rewrites ${size(tokens)}`, zh: `重寫 ${size(tokens)}` }
      : { en: `${size(tokens)} tokens`, zh: `${size(tokens)} token` },
  rowChoice: (prefix: string, handoffTokens: number, wholeTokens: number) => ({
    en: `${prefix} r handoff ~${size(handoffTokens)}, c all ${size(wholeTokens)}`,
    zh: `${prefix} r 交接約 ${size(handoffTokens)}，c 完整 ${size(wholeTokens)}`,
  }),

  help: { en: 'Pick a piece of work, and go on with it', zh: '挑選一項工作並接續' },
  allOption: { en: 'list every project', zh: '列出所有專案' },
  none: (words: string, canWiden: boolean) => ({
    en: `${words ? `No work matches "${words}".` : 'There are no conversations to resume.'}${canWiden ? ' --all looks in every project.' : ''}`,
    zh: `${words ? `沒有符合「${words}」的工作。` : '沒有可以接續的對話。'}${canWiden ? '--all 可搜尋所有專案。' : ''}`,
  }),
  columns: (hasFolder: boolean) => ({
    en: `Age,Branch,Size,Id,${hasFolder ? 'Folder,' : ''}Goal`,
    zh: `時間,分支,大小,ID,${hasFolder ? '資料夾,' : ''}目標`,
  }),
  needsTerminal: {
    en: 'To open one, run this in a terminal, or in its folder run: ctx-claude --resume ID',
    zh: '要開啟其中一項，請在終端機執行這個指令，或到它的資料夾執行：ctx-claude --resume ID',
  },
  isHosted: {
    en: 'Inside a conversation this only lists, and keeps to recall.scope. To open one, run it in another shell.',
    zh: '在對話中只會列出清單，範圍以 recall.scope 為限。要開啟其中一項，請在另一個 shell 執行。',
  },

  title: { en: 'Pick work up', zh: '接續工作' },
  typeToFilter: { en: 'type to filter', zh: '輸入文字以篩選' },
  openMark: { en: '(open) ', zh: '（開啟中）' },
  goneMark: { en: '(no folder) ', zh: '（無資料夾）' },
  reading: { en: 'Reading the conversation…', zh: '正在讀取對話…' },
  isOpen: {
    en: 'It is open in another terminal. Go on there, since two terminals would write over each other.',
    zh: '它已在另一個終端機開啟。請到那裡繼續，否則兩個終端機會互相覆寫。',
  },
  folderGone: (gone: string, here: string) => ({
    en: `Its folder, ${gone}, is gone. It would open in ${here}, where the files may differ.`,
    zh: `它的資料夾 ${gone} 已不存在。將改在 ${here} 開啟，檔案可能有所不同。`,
  }),
  otherBranch: (was: string, now: string) => ({
    en: `It was on ${was}, and its folder is now on ${now}. The branch is not switched for you.`,
    zh: `它當時在 ${was}，而資料夾現在位於 ${now}。不會自動切換分支。`,
  }),
  isCold: { en: 'It is large, and its cache has gone cold.', zh: '這段對話很大，快取也已經過期。' },
  fromSummary: { en: 'Start from its handoff, with the away summary', zh: '從交接繼續（含離開摘要）' },
  fromRecord: {
    en: "Start from its handoff: your words, Claude's, files and checks",
    zh: '從交接繼續：你的話、Claude 的回覆、檔案與檢查',
  },
  whole: { en: 'Open the whole conversation', zh: '開啟完整對話' },
  copy: { en: 'Open a copy of it here', zh: '在這裡開啟副本' },
  keyMove: { en: 'move', zh: '移動' },
  keyOpen: { en: 'open', zh: '開啟' },
  keyBack: { en: 'back', zh: '返回' },
  keyCancel: { en: 'cancel', zh: '取消' },
} satisfies MessageGroup;
