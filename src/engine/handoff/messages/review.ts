import type { MessageGroup, Wording } from '../../messages/define.ts';
import type { Kind } from '../content/record.ts';

const kinds: Record<Kind, Wording> = {
  automatic: { en: 'automatic', zh: '自動' },
  forced: { en: 'forced', zh: '手動' },
  preview: { en: 'preview', zh: '預覽' },
  away: { en: 'away', zh: '離開' },
  'mid-turn': { en: 'mid-turn', zh: '回合中' },
};

const recordStates = {
  undelivered: { en: 'not sent', zh: '未送達' },
  delivered: { en: 'delivered', zh: '已送達' },
  superseded: { en: 'replaced', zh: '已取代' },
};

const messageStates = {
  carried: { en: 'carried', zh: '帶上' },
  pinned: { en: 'pinned', zh: '釘選' },
  dropped: { en: 'dropped', zh: '捨棄' },
  'left-out': { en: 'left out', zh: '未納入' },
};

/** For the preview, the Handoffs tab and `ctx handoff`. */
export const reviewMessages = {
  previewComing: {
    en: 'The preview is being written and will appear here. Nothing is cleared. You can close this and come back.',
    zh: '正在撰寫預覽，完成後會顯示在這裡，不會清除任何內容。你可以先關閉，稍後再回來。',
  },
  previewNone: { en: 'There is no preview.', zh: '目前沒有預覽。' },
  previewStale: {
    en: 'The conversation has moved on. Later messages will follow this handoff unchanged.',
    zh: '對話已有新進展，之後的訊息會原樣接在這份交接後面。',
  },
  noRecords: {
    en: 'No handoffs yet. Each one is listed here with its full text.',
    zh: '還沒有交接紀錄。每次交接的全文都會列在這裡。',
  },
  kind: (kind: Kind) => kinds[kind],
  recordState: (state: keyof typeof recordStates) => recordStates[state],
  messageState: (state: keyof typeof messageStates) => messageStates[state],
  badge: { en: 'handoff', zh: '交接' },
  unreadable: { en: 'unreadable', zh: '無法讀取' },
  size: (tokens: string) => ({ en: `about ${tokens} tokens`, zh: `約 ${tokens} tokens` }),
  use: { en: 'hand off with this', zh: '用這份交接' },
  send: { en: 'send here', zh: '送到此對話' },
  edit: { en: 'edit', zh: '編輯' },
  pin: { en: 'pin', zh: '釘選' },
  unpin: { en: 'unpin', zh: '取消釘選' },
  drop: { en: 'drop', zh: '捨棄' },
  carry: { en: 'carry', zh: '帶上' },
  saved: { en: 'Saved.', zh: '已儲存。' },
  unchanged: { en: 'Nothing changed.', zh: '沒有變更。' },
  emptyEdit: { en: 'The edited handoff is empty, so the old text stays.', zh: '編輯後的交接是空的，已保留原文。' },

  commandHelp: { en: 'List and read stored handoffs', zh: '列出與閱讀已儲存的交接' },
  listHelp: { en: "List this project's handoffs, newest first", zh: '列出這個專案的交接，最新的在前' },
  showHelp: { en: 'Print one handoff, by default the newest', zh: '顯示一份交接，預設為最新的' },
  noneStored: { en: 'No handoff is stored for this project.', zh: '這個專案沒有已儲存的交接。' },
  columns: { en: 'ID,WHEN,KIND,STATE,CONTEXT,GOAL', zh: '編號,時間,類型,狀態,上下文,目標' },
} satisfies MessageGroup;
