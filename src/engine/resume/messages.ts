import type { MessageGroup } from '../messages/define.ts';

export const resumeMessages = {
  notIdle: {
    en: 'Claude Code has a dialog open, or is busy. Try again at its prompt.',
    zh: 'Claude Code 開著對話框或正在忙。請回到輸入框後再試一次。',
  },
  preparing: { en: 'Continuing from the handoff.', zh: '從交接繼續。' },
  reopening: { en: 'Reopening the conversation.', zh: '重新開啟對話。' },
  failed: (detail: string) => ({
    en: `The handoff could not be made: ${detail}`,
    zh: `無法建立交接：${detail}`,
  }),
  notSent: (sessionId: string) => ({
    en: `The handoff could not be sent. To open the whole conversation: /resume ${sessionId}`,
    zh: `無法送出交接。要開啟完整對話：/resume ${sessionId}`,
  }),
  transcriptGone: { en: 'the conversation has been deleted', zh: '對話已被刪除' },
} satisfies MessageGroup;
