import type { MessageGroup, Wording } from '../messages/define.ts';
import { formatDuration as duration, formatTokens as size } from '../text/figures.ts';
import { dayMs, formatClock } from '../text/moments.ts';
import { plainLine } from '../text/plain.ts';
import type { Spender } from './shares.ts';

const windowNames = new Map<string, Wording>([
  ['five_hour', { en: '5h', zh: '5時' }],
  ['seven_day', { en: '7d', zh: '7天' }],
  ['spend_limit', { en: 'spend', zh: '花費' }],
]);

const spenderNames: Record<Spender, Wording> = {
  reads: { en: 'reads', zh: '讀檔' },
  shell: { en: 'shell', zh: '指令' },
  edits: { en: 'edits', zh: '編輯' },
  web: { en: 'web', zh: '網頁' },
  agents: { en: 'agents', zh: '代理' },
  mcp: { en: 'MCP', zh: 'MCP' },
  tools: { en: 'tools', zh: '工具' },
  claude: { en: 'Claude', zh: '回覆' },
  setup: { en: 'setup', zh: '系統' },
  you: { en: 'you', zh: '你' },
};

const rewriteCauses = {
  idle: { en: 'it had expired while idle', zh: '閒置期間已過期' },
  model: { en: 'the model changed', zh: '模型已更換' },
  effort: { en: 'the effort changed', zh: '推理強度已變更' },
  tools: { en: 'the tools changed', zh: '工具已變更' },
  prompt: { en: 'the system prompt changed', zh: '系統提示已變更' },
  history: { en: 'earlier messages changed', zh: '先前的訊息已變更' },
  options: { en: 'a mode or option changed', zh: '模式或選項已變更' },
} satisfies Record<string, Wording>;

export type RewriteCause = keyof typeof rewriteCauses;

const dollars = (usd: number) => `$${usd.toFixed(2)}`;

const weekdays = { en: ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'], zh: '日一二三四五六' };

/** A pace of half an hour cannot tell seconds apart. */
const shortestForecastMs = 60_000;

export const usageMessages = {
  plan: { en: 'Plan', zh: '方案' },
  planStatus: (figures: string) => ({ en: `Plan: ${figures}`, zh: `方案：${figures}` }),
  windowName: (kind: string) => windowNames.get(kind) ?? { en: plainLine(kind), zh: plainLine(kind) },
  /** `14:10`, or `Mon 14:10` when it is a day or more away. */
  when: (atMs: number, nowMs: number) => {
    const clock = formatClock(atMs);
    if (atMs - nowMs < dayMs) return { en: clock, zh: clock };
    const day = new Date(atMs).getDay();
    return { en: `${weekdays.en[day]} ${clock}`, zh: `週${weekdays.zh[day]} ${clock}` };
  },
  resets: (when: string) => ({ en: `resets ${when}`, zh: `${when} 重設` }),
  fullIn: (leftMs: number) => {
    const left = duration(Math.max(leftMs, shortestForecastMs));
    return { en: `at this pace, full in ${left}`, zh: `照此速度，${left} 後用盡` };
  },
  waitingForReset: { en: 'limit reached: sending nothing', zh: '已達上限：暫不送出請求' },
  rowStopped: (when: string) => ({ en: `limit until ${when}`, zh: `已達上限至 ${when}` }),
  rowFullIn: (leftMs: number) => {
    const left = duration(Math.max(leftMs, shortestForecastMs));
    return { en: `full in ${left}`, zh: `${left} 後用盡` };
  },
  limitMet: (window: string, until: string) => ({
    en: `The plan's ${window} limit is reached: nothing is sent until ${until}.`,
    zh: `已達方案的 ${window}上限，ctx-claude 在 ${until} 前不會送出請求。`,
  }),
  notShared: (cause: string) => ({
    en: `Plan figures are not shared between terminals. ${cause}`,
    zh: `方案用量無法在終端機之間共用。${cause}`,
  }),
  limitOver: { en: "The plan's limit has reset.", zh: '方案額度已重設。' },
  goesOnPastLimit: {
    en: "Claude answers past the plan's limit, so handoffs go on too.",
    zh: '超過方案上限後 Claude 仍有回應，交接也照常進行。',
  },

  spender: (spender: Spender) => spenderNames[spender],
  shares: (shares: string) => ({ en: `In the context: ${shares}`, zh: `上下文組成：${shares}` }),
  largestResults: { en: 'Largest results, in tokens:', zh: '最大的工具結果（token）：' },
  cost: (usd: number) => ({
    en: `Cost, as Claude Code estimates it: ${dollars(usd)}`,
    zh: `花費（Claude Code 的估計）：${dollars(usd)}`,
  }),
  chainCost: (usd: number, latestUsd: number, isPartial: boolean) => ({
    en: `Cost, as Claude Code estimates it: ${isPartial ? 'at least ' : ''}${dollars(usd)} for all parts, ${dollars(latestUsd)} since the last clear`,
    zh: `花費（Claude Code 的估計）：所有段落合計${isPartial ? '至少' : ''} ${dollars(usd)}，上次清除後 ${dollars(latestUsd)}`,
  }),
  rewrote: (tokens: number, causes: RewriteCause[]) => {
    const why = causes.map((cause) => rewriteCauses[cause]);
    return {
      en: `That turn rewrote ${size(tokens)} of cache: ${why.map(({ en }) => en).join(', ') || 'the cause is unknown'}.`,
      zh: `這個回合重寫了 ${size(tokens)} 的快取：${why.map(({ zh }) => zh).join('、') || '原因不明'}。`,
    };
  },
} satisfies MessageGroup;
