import type { MessageGroup } from '../../messages/define.ts';

/** The Inbox, Memories and Rules tabs. */
export const reviewMessages = {
  approveKey: { en: 'approve', zh: '核准' },
  rejectKey: { en: 'reject', zh: '拒絕' },
  keepKey: { en: 'keep', zh: '保留' },
  editKey: { en: 'edit', zh: '編輯' },
  pinKey: { en: 'pin', zh: '釘選' },
  unpinKey: { en: 'unpin', zh: '取消釘選' },
  archiveKey: { en: 'archive', zh: '封存' },
  restoreKey: { en: 'restore', zh: '還原' },
  deleteKey: { en: 'delete', zh: '刪除' },
  guardKey: { en: 'draft guard', zh: '草擬防護' },
  newKey: { en: 'new', zh: '新增' },
  previewKey: { en: 'preview', zh: '預覽' },
  importKey: { en: 'import', zh: '匯入' },
  dismissKey: { en: 'no thanks', zh: '不用了' },
  draftingGuard: { en: 'Drafting a guard. It will wait in the Inbox.', zh: '正在草擬防護，完成後會出現在收件匣。' },
  askTitle: { en: 'What should Claude remember?', zh: '要讓 Claude 記住什麼？' },

  changeBadge: (change: 'edit' | 'archive' | 'restore' | 'widen') =>
    ({
      edit: { en: 'reword', zh: '修改' },
      archive: { en: 'archive', zh: '封存' },
      restore: { en: 'restore', zh: '還原' },
      widen: { en: 'all projects?', zh: '所有專案？' },
    })[change],
  leftOutMark: { en: 'left out', zh: '未帶入' },
  saidMark: (file: string) => ({ en: `in ${file}`, zh: `已在 ${file}` }),
  leftOutForBudget: {
    en: 'Left out of new conversations: notes.budget is full. Pin it, or raise the budget.',
    zh: '未帶入新對話：notes.budget 已滿。可以釘選它，或提高額度。',
  },
  leftOutAsSaid: (path: string) => ({
    en: `Left out of new conversations: ${path} says it already.`,
    zh: `未帶入新對話：${path} 已有相同內容。`,
  }),
  leftOutAsOverridden: (title: string) => ({
    en: `Left out here: this project's own "${title}" wins.`,
    zh: `在這裡未帶入：以這個專案自己的「${title}」為準。`,
  }),
  brokenBadge: { en: 'unreadable', zh: '無法讀取' },
  importBadge: { en: 'import', zh: '匯入' },
  importTitle: { en: 'Notes from the ctx-handoff plugin', zh: 'ctx-handoff 外掛的筆記' },
  importDetail: {
    en: 'Its memories, rules and procedures become active here. The file is not changed.',
    zh: '其中的記憶、規則與流程會在這裡啟用，原始檔案不會變動。',
  },
  importDismissed: {
    en: '"ctx-claude ctx memory import" still imports them.',
    zh: '之後仍可用「ctx-claude ctx memory import」匯入。',
  },
  emptyInbox: { en: 'Nothing waits for you.', zh: '沒有等待你處理的項目。' },
  emptyMemories: {
    en: 'No memories yet. Your corrections and preferences are learned as you work.',
    zh: '還沒有記憶。你的糾正與偏好會在工作時自動學到。',
  },
  emptyRules: {
    en: 'No rules or procedures yet. They are learned from problems solved and steps repeated.',
    zh: '還沒有規則或流程。它們會從解決過的問題與重複的步驟中學到。',
  },

  previewTitle: { en: 'What the next conversation receives', zh: '下一段對話會收到的內容' },
  previewSize: (count: number, tokens: string, budget: string) => ({
    en: `Notes: ${count}, about ${tokens} tokens of ${budget}`,
    zh: `筆記：${count} 項，約 ${tokens} token（額度 ${budget}）`,
  }),
  previewMemo: { en: 'Progress memo, offered once', zh: '進度備忘（只提供一次）' },
  previewBudget: (count: number) => ({
    en: `Left out for the budget, but on disk for the model: ${count}`,
    zh: `超出額度而未帶入，模型仍可從磁碟查到：${count} 項`,
  }),
  previewSaid: (count: number) => ({
    en: `Left out, as a file says it already: ${count}`,
    zh: `檔案中已有而未帶入：${count} 項`,
  }),
  previewOverridden: (count: number) => ({
    en: `Left out, as this project has its own: ${count}`,
    zh: `這個專案另有規定而未帶入：${count} 項`,
  }),
  previewWaiting: (count: number) => ({
    en: `Left out until you approve: ${count}`,
    zh: `等你核准後才會帶入：${count} 項`,
  }),
} satisfies MessageGroup;
