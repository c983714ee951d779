import type { MessageGroup, Wording } from '../messages/define.ts';
import type { RequestRecord } from './day.ts';
import type { Purpose } from './request.ts';

const purposeNames: Record<Purpose, Wording> = {
  handoff: { en: 'handoff', zh: '交接' },
  preview: { en: 'preview', zh: '預覽' },
  away: { en: 'away summary', zh: '離開摘要' },
  refresh: { en: 'refresh', zh: '快取保溫' },
  notes: { en: 'notes', zh: '筆記' },
  'guard-draft': { en: 'guard draft', zh: '防護草稿' },
};

const outcomeNames: Record<RequestRecord['outcome'], Wording> = {
  unfinished: { en: 'not finished', zh: '尚未完成' },
  answered: { en: 'answered', zh: '已完成' },
  missed: { en: 'missed the cache', zh: '未命中快取' },
  'nothing-to-fork': { en: 'no turn to read yet', zh: '還沒有可讀取的回合' },
  'api-error': { en: 'API error', zh: 'API 錯誤' },
  empty: { en: 'empty reply', zh: '回覆是空的' },
  timeout: { en: 'timed out', zh: '逾時' },
  cancelled: { en: 'cancelled', zh: '已取消' },
  capped: { en: 'spend.dailyRequests is used up for today', zh: '今日的 spend.dailyRequests 額度已用完' },
  unavailable: { en: 'could not be sent', zh: '無法送出' },
};

export const ledgerMessages = {
  purpose: (purpose: Purpose) => purposeNames[purpose],
  /** Takes a failed `ModelResult` as it is. */
  outcome: ({ reason, status }: { reason: RequestRecord['outcome']; status?: number }) => {
    const { en, zh } = outcomeNames[reason];
    return status ? { en: `${en} ${status}`, zh: `${zh} ${status}` } : { en, zh };
  },
  unwritten: (cause: string) => ({
    en: `Requests are not being recorded. ${cause}`,
    zh: `目前無法記錄請求。${cause}`,
  }),
} satisfies MessageGroup;
