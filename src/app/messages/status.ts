import type { MessageGroup, Wording } from '../../engine/messages/define.ts';
import type { Standing } from '../../engine/terminals/terminal.ts';

const states: Record<Standing['state'], Wording> = {
  busy: { en: 'working', zh: '工作中' },
  waiting: { en: 'waiting for you', zh: '等你回應' },
  idle: { en: 'idle', zh: '閒置' },
  unknown: { en: 'unknown', zh: '不明' },
};

export const statusMessages = {
  help: { en: "Show the plan's use, and each running conversation", zh: '顯示方案用量與每個執行中的對話' },
  columns: { en: 'State,Context,Branch,Folder', zh: '狀態,上下文,分支,資料夾' },
  state: (state: Standing['state']) => states[state],
  noPlan: {
    en: 'No plan figures yet. They come with a reply, on a subscription.',
    zh: '還沒有方案用量。訂閱帳號會在收到回覆時取得。',
  },
  noneRunning: { en: 'No conversation is running under ctx-claude.', zh: '目前沒有對話在 ctx-claude 下執行。' },
  anotherTerminal: { en: 'A terminal', zh: '另一個終端機' },
  isWaiting: (name: string) => ({ en: `${name} is waiting for you`, zh: `${name} 正在等你` }),
  areWaiting: (count: number) => ({ en: `${count} terminals are waiting for you`, zh: `${count} 個終端機正在等你` }),
} satisfies MessageGroup;
