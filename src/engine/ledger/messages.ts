import { counted, type MessageGroup, type Wording } from '../messages/define.ts';
import { formatDuration as duration, formatTokens as size } from '../text/figures.ts';
import type { RequestRecord } from './day.ts';
import type { Purpose, Usage } from './request.ts';

const purposeNames: Record<Purpose, Wording> = {
  handoff: { en: 'handoff', zh: '交接' },
  preview: { en: 'preview', zh: '預覽' },
  away: { en: 'away summary', zh: '離開摘要' },
  refresh: { en: 'refresh', zh: '快取保溫' },
  notes: { en: 'notes', zh: '筆記' },
  'guard-draft': { en: 'guard draft', zh: '防護草稿' },
  compaction: { en: 'compaction', zh: '壓縮' },
  nudge: { en: 'nudge', zh: '提醒' },
};

const outcomeNames: Record<RequestRecord['outcome'], Wording> = {
  unfinished: { en: 'not finished', zh: '尚未完成' },
  answered: { en: 'answered', zh: '已完成' },
  missed: { en: 'missed the cache', zh: '未命中快取' },
  'nothing-to-fork': { en: 'Claude has not answered yet', zh: 'Claude 尚未回覆' },
  'api-error': { en: 'API error', zh: 'API 錯誤' },
  empty: { en: 'empty reply', zh: '回覆是空的' },
  timeout: { en: 'timed out', zh: '逾時' },
  cancelled: { en: 'cancelled', zh: '已取消' },
  capped: { en: 'spend.dailyRequests is used up for today', zh: '今日的 spend.dailyRequests 額度已用完' },
  'plan-limit': { en: "the plan's limit is reached", zh: '已達方案上限' },
  unavailable: { en: 'could not be sent', zh: '無法送出' },
};

const usageNames: Record<keyof Usage, Wording> = {
  inputTokens: { en: 'Input', zh: '輸入' },
  cacheReadTokens: { en: 'Cache read', zh: '快取讀取' },
  cacheWriteTokens: { en: 'Cache write', zh: '快取寫入' },
  outputTokens: { en: 'Output', zh: '輸出' },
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

  command: { en: 'Show what background requests spent and saved', zh: '顯示背景請求的花費與節省' },
  daysOption: { en: 'how many days to cover, today included', zh: '涵蓋的天數（含今天）' },
  projectOption: { en: 'only this project', zh: '只看這個專案' },
  listOption: { en: 'list every request instead of totals', zh: '逐筆列出請求，而非合計' },
  badDays: (typed: string, most: number) => ({
    en: `--days takes a whole number from 1 to ${most}, not "${typed}".`,
    zh: `--days 只接受 1 到 ${most} 的整數，不能是「${typed}」。`,
  }),
  title: (days: number, workspace: string | undefined) => ({
    en: `Requests by ctx-claude, ${days === 1 ? 'today' : `last ${days} days`}, in ${workspace ?? 'all projects'}`,
    zh: `ctx-claude 發出的請求（${days === 1 ? '今天' : `最近 ${days} 天`}，${workspace ?? '所有專案'}）`,
  }),
  nothingYet: { en: 'None.', zh: '沒有任何請求。' },
  timeHeading: { en: 'Time', zh: '時間' },
  purposeHeading: { en: 'Purpose', zh: '用途' },
  requestsHeading: { en: 'Requests', zh: '請求' },
  failedHeading: { en: 'Failed', zh: '失敗' },
  outcomeHeading: { en: 'Outcome', zh: '結果' },
  usageName: (kind: keyof Usage) => usageNames[kind],
  total: { en: 'total', zh: '合計' },
  unknownUsage: (count: number) => ({
    en: `The tokens of ${counted(count, 'request')} are unknown and left out of the totals.`,
    zh: `有 ${count} 筆請求的 token 用量不明，未計入合計。`,
  }),
  avoided: (count: number, tokens: number) => ({
    en: `Rewrites avoided: ${count}${count > 0 ? ` (${size(tokens)} tokens read from a cache that we kept warm)` : ''}`,
    zh: `避免的重寫：${count} 次${count > 0 ? `（從保溫的快取讀取 ${size(tokens)} token）` : ''}`,
  }),
  net: (net: number) => ({
    en: `Estimated net ${net < 0 ? 'loss' : 'saving'}: the price of ${size(Math.abs(net))} input tokens`,
    zh: `估計淨${net < 0 ? '損失' : '節省'}：相當於 ${size(Math.abs(net))} 個輸入 token 的價格`,
  }),
  netParts: (saved: number, spent: number) => ({
    en: `(${size(saved)} saved, less ${size(spent)} for refreshes and away summaries, at list prices)`,
    zh: `（以定價計算：節省 ${size(saved)}，扣除保溫與離開摘要的 ${size(spent)}）`,
  }),
  assumedRate: (model: string | null, rate: number) => ({
    en: `The price of a cache read is not known for ${model ?? 'entries that name no model'}: ${rate} of input is assumed.`,
    zh: `${model ?? '未記錄模型的項目'}的快取讀取價格不明，假設為輸入的 ${rate} 倍。`,
  }),
  today: (count: number, cap: number) => ({
    en: `Today: ${count} of ${cap} automatic requests (spend.dailyRequests).`,
    zh: `今日自動請求：${count} / ${cap}（spend.dailyRequests）。`,
  }),
  refused: (count: number) => ({ en: `The cap stopped ${count} more.`, zh: `另有 ${count} 筆因達到上限而未送出。` }),

  weekTitle: (count: number, days: number) => ({
    en: `${counted(count, 'request')} in ${days} days`,
    zh: `${days} 天內 ${count} 筆請求`,
  }),
  todayShort: (count: number, cap: number) => ({ en: `today ${count}/${cap}`, zh: `今日 ${count}/${cap}` }),
  userAsked: { en: 'you asked for it', zh: '由你要求' },
  automatic: { en: 'automatic', zh: '自動' },
  noUsage: { en: 'Its tokens are unknown.', zh: 'token 用量不明。' },
  estimatedCost: (tokens: number) => ({
    en: `Estimated cost: the price of ${size(tokens)} input tokens`,
    zh: `估計花費：相當於 ${size(tokens)} 個輸入 token 的價格`,
  }),
  estimatedSaving: (tokens: number) => ({
    en: `Estimated saving, before the cost of the refreshes: the price of ${size(tokens)} input tokens`,
    zh: `估計節省（未扣除保溫花費）：相當於 ${size(tokens)} 個輸入 token 的價格`,
  }),
  keptWarm: (tokens: number, awayMs: number) => ({
    en: `avoided rewriting ${size(tokens)} after ${duration(awayMs)} away`,
    zh: `離開 ${duration(awayMs)} 後，避免重寫 ${size(tokens)}`,
  }),
  keptWarmBadge: { en: 'kept warm', zh: '保溫奏效' },
  problemBadge: { en: 'problem', zh: '問題' },
} satisfies MessageGroup;
