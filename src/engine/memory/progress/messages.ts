import type { MessageGroup } from '../../messages/define.ts';

export const progressMessages = {
  offered: (age: string) => ({ en: `Passed on progress from ${age} ago`, zh: `已帶入 ${age} 前的進度` }),
  status: (age: string, task: string) => ({
    en: `Progress memo from ${age} ago, passed to this conversation: ${task}`,
    zh: `已帶入這段對話的進度備忘（${age} 前）：${task}`,
  }),
} satisfies MessageGroup;
