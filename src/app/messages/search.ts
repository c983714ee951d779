import { counted, type MessageGroup } from '../../engine/messages/define.ts';

export const searchMessages = {
  help: { en: "Search this project's conversations", zh: '搜尋這個專案的對話' },
  allOption: { en: 'search every project', zh: '搜尋所有專案' },
  showOption: { en: 'read one hit whole, with its neighbours', zh: '閱讀一筆結果的全文及其前後內容' },
  wordsOrAddress: {
    en: 'Give either words to search for, or --show with an address.',
    zh: '請提供要搜尋的詞，或用 --show 指定位址（擇一）。',
  },
  isOff: {
    en: 'recall.scope is off, so a conversation cannot search. Run this in another shell.',
    zh: 'recall.scope 已關閉，無法在對話中搜尋。請在另一個 shell 執行。',
  },
  keptToScope: (scope: string) => ({
    en: `Inside a conversation, a search keeps to recall.scope (${scope}). --all works in another shell.`,
    zh: `在對話中，搜尋範圍以 recall.scope（${scope}）為限。--all 要在另一個 shell 才有效。`,
  }),

  noConversations: { en: 'There are no conversations in this project yet.', zh: '這個專案還沒有任何對話。' },
  thisOne: { en: 'this one', zh: '目前對話' },
  age: (duration: string) => ({ en: `${duration} ago`, zh: `${duration} 前` }),
  parts: (count: number) => ({ en: counted(count, 'part'), zh: `${count} 段` }),
  size: (tokens: string) => ({ en: `${tokens} tokens`, zh: `${tokens} tokens` }),
  next: (step: string) => ({ en: `next: ${step}`, zh: `下一步：${step}` }),
  nextStep: { en: 'Next step', zh: '下一步' },
  lastPrompt: { en: 'Your last message', zh: '你的最後一則訊息' },
  lastReply: { en: "Claude's last reply", zh: 'Claude 的最後回覆' },
  reopen: { en: 'reopen', zh: '重新開啟' },
  quote: { en: 'put in the prompt', zh: '放入輸入框' },
  readWhole: { en: 'read it whole', zh: '閱讀全文' },
  isBusy: {
    en: 'Claude Code is not idle. Reopen it when this turn has ended.',
    zh: 'Claude Code 還在忙。請等這一輪結束後再重新開啟。',
  },
  isOpen: { en: 'This is the conversation that is open.', zh: '這就是目前開啟的對話。' },
  elsewhere: (directory: string, sessionId: string) => ({
    en: `It belongs to ${directory}. There, run: ctx-claude --resume ${sessionId}`,
    zh: `它屬於 ${directory}。請到該處執行：ctx-claude --resume ${sessionId}`,
  }),
} satisfies MessageGroup;
