import type { MessageGroup, Wording } from '../messages/define.ts';
import { formatDuration as duration } from '../text/figures.ts';
import { dayMs, formatClock } from '../text/moments.ts';
import { plainLine } from '../text/plain.ts';

const windowNames = new Map<string, Wording>([
  ['five_hour', { en: '5h', zh: '5時' }],
  ['seven_day', { en: '7d', zh: '7天' }],
  ['spend_limit', { en: 'spend', zh: '花費' }],
]);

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
  resets: (when: string) => ({ en: `resets ${when}`, zh: `${when} 重置` }),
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
    en: `The plan's ${window} limit is reached. ctx-claude sends nothing until ${until}.`,
    zh: `已達方案的 ${window}上限，ctx-claude 在 ${until} 前不會送出請求。`,
  }),
  notShared: (cause: string) => ({
    en: `Plan figures are not shared between terminals. ${cause}`,
    zh: `方案用量無法在終端機之間共用。${cause}`,
  }),
  limitOver: { en: "The plan's limit has reset.", zh: '方案額度已重置。' },
  goesOnPastLimit: {
    en: "Claude answers past the plan's limit, so handoffs go on too.",
    zh: '超過方案上限後 Claude 仍有回應，交接也照常進行。',
  },
} satisfies MessageGroup;
