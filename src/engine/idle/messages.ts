import type { MessageGroup, Wording } from '../messages/define.ts';
import { formatDuration as duration, formatTokens as size } from '../text/figures.ts';

const rests = {
  small: { en: 'too small to keep warm', zh: '對話還小，不需保溫' },
  paused: { en: 'no refresh: paused', zh: '不保溫：已暫停' },
  off: { en: 'no refresh: turned off', zh: '不保溫：已關閉' },
  'short-cache': { en: 'no refresh on a 5m cache', zh: '5 分鐘快取不保溫' },
  'other-model': { en: 'no refresh: model changed', zh: '不保溫：模型已更換' },
  'plan-limit': { en: 'no refresh: saving your plan', zh: '不保溫：保留方案額度' },
  done: { en: 'no refreshes left', zh: '保溫次數已用完' },
} satisfies Record<string, Wording>;

export const idleMessages = {
  cache: { en: 'Cache', zh: '快取' },
  labelled: (label: string, value: string) => ({ en: `${label}: ${value}`, zh: `${label}：${value}` }),
  nothingCached: { en: 'nothing yet', zh: '尚無內容' },
  warmFor: (leftMs: number) => ({ en: `warm for ${duration(leftMs)}`, zh: `有效，還有 ${duration(leftMs)}` }),
  likelyWarm: { en: 'probably warm', zh: '可能仍有效' },
  cold: { en: 'cold', zh: '已過期' },
  rewrites: (tokens: number) => ({
    en: `next message rewrites ${size(tokens)}`,
    zh: `下一則訊息將重寫 ${size(tokens)}`,
  }),
  refreshIn: (nth: number, of: number, leftMs: number) => ({
    en: `refresh ${nth} of ${of} in ${duration(leftMs)}`,
    zh: `${duration(leftMs)} 後保溫（${nth}/${of}）`,
  }),
  refreshing: (nth: number, of: number) => ({ en: `refreshing, ${nth} of ${of}`, zh: `保溫中（${nth}/${of}）` }),
  summaryIn: (leftMs: number) => ({
    en: `away summary in ${duration(leftMs)}`,
    zh: `${duration(leftMs)} 後撰寫離開摘要`,
  }),
  rest: (reason: keyof typeof rests) => rests[reason],
  shortCacheHint: {
    en: 'for 1 hour, set Claude Code\'s promptCacheTtl to "1h"',
    zh: '將 Claude Code 的 promptCacheTtl 設為 "1h" 可延長為 1 小時',
  },
  shortCacheAdvice: {
    en: 'For the one-hour cache, add "promptCacheTtl": "1h" to Claude Code\'s settings. To refresh this one, turn on idle.shortCache.',
    zh: '在 Claude Code 的設定加入 "promptCacheTtl": "1h" 即可使用 1 小時快取；若要為目前的快取保溫，請開啟 idle.shortCache。',
  },
  spentToday: { en: 'Background requests', zh: '今日背景請求' },
  ofCap: (count: number, cap: number) => ({ en: `${count} of ${cap}`, zh: `${count} / ${cap}` }),

  rowWarm: (leftMs: number) => ({ en: `cache ${duration(leftMs)}`, zh: `快取 ${duration(leftMs)}` }),
  rowCold: (tokens: number) => ({ en: `cache cold ${size(tokens)}`, zh: `快取過期 ${size(tokens)}` }),
  rowRefresh: (leftMs: number) => ({ en: `refresh in ${duration(leftMs)}`, zh: `${duration(leftMs)} 後保溫` }),
  rowStopped: { en: 'refresh stopped', zh: '保溫已停止' },
  rowOffer: (key: string) => ({
    en: `${key} start from the summary`,
    zh: `${key} 從摘要繼續`,
  }),

  refreshed: (tokens: number) => ({ en: `Kept ${size(tokens)} of cache warm`, zh: `已為 ${size(tokens)} 的快取保溫` }),
  missed: (readTokens: number, writtenTokens: number) => ({
    en: `Refresh missed the cache: wrote ${size(writtenTokens)}, read ${size(readTokens)}. Stopped.`,
    zh: `保溫未命中快取：寫入 ${size(writtenTokens)}、讀取 ${size(readTokens)}，已停止。`,
  }),
  refreshFailed: (cause: string) => ({ en: `Refresh stopped: ${cause}`, zh: `保溫已停止：${cause}` }),

  awayReady: { en: 'Away summary ready', zh: '離開摘要已備妥' },
  awayFailed: (cause: string) => ({ en: `No away summary: ${cause}`, zh: `未能產生離開摘要：${cause}` }),
  resumeChoice: (key: string) => ({ en: `${key} start from it`, zh: `${key} 從摘要繼續` }),
  resumeCost: (tokens: number) => ({ en: `~${size(tokens)} tokens`, zh: `約 ${size(tokens)} token` }),
  carryOnChoice: { en: 'or carry on', zh: '或沿用原對話' },
  carryOnCost: (tokens: number, isCold: boolean) =>
    isCold
      ? { en: `rewrites ${size(tokens)}`, zh: `重寫 ${size(tokens)}` }
      : { en: `reads ${size(tokens)}`, zh: `讀取 ${size(tokens)}` },
  choice: (key: string, summaryTokens: number, carryOnCost: string) => ({
    en: `${key} resumes from the away summary (about ${size(summaryTokens)} tokens). Sending a message carries on without it (${carryOnCost}).`,
    zh: `按 ${key} 從離開摘要繼續（約 ${size(summaryTokens)} token）；直接送出訊息則沿用原對話（${carryOnCost}）。`,
  }),
  offer: (summaryTokens: number, contextTokens: number) => ({
    en: `An away summary is ready. /handoff resume starts from it (about ${size(summaryTokens)} tokens); /handoff continue keeps all ${size(contextTokens)}.`,
    zh: `離開摘要已備妥。/handoff resume 從摘要繼續（約 ${size(summaryTokens)} token）；/handoff continue 保留完整的 ${size(contextTokens)}。`,
  }),
  held: {
    en: 'The cache has gone cold, so your message is still in the box.',
    zh: '尚未送出：快取已過期，訊息仍留在輸入框。',
  },
  heldHint: { en: 'your message is in the box: Enter sends it', zh: '訊息仍在輸入框，按 Enter 送出' },
  resumedCold: (tokens: number) => ({
    en: `This conversation's cache has gone cold: the first message rewrites about ${size(tokens)} tokens. /handoff now starts afresh from a summary instead.`,
    zh: `這段對話的快取已過期：第一則訊息將重寫約 ${size(tokens)} token。也可以用 /handoff now 改從摘要重新開始。`,
  }),
  resuming: { en: 'Resuming from the away summary.', zh: '正在從離開摘要繼續。' },
  stillWriting: { en: 'The away summary is still being written.', zh: '離開摘要仍在撰寫中。' },
  noSummary: { en: 'There is no away summary.', zh: '目前沒有離開摘要。' },
  carriedOn: { en: 'Carrying on here. The away summary is discarded.', zh: '沿用原對話，已捨棄離開摘要。' },

  refreshSwitch: (isOn: boolean) =>
    isOn
      ? { en: 'Cache refreshes are on.', zh: '快取保溫已開啟。' }
      : { en: 'Cache refreshes are off.', zh: '快取保溫已關閉。' },
  summaryStays: {
    en: 'One away summary is still written. The setting idle.awayHandoff turns that off.',
    zh: '仍會撰寫一次離開摘要，可用 idle.awayHandoff 設定關閉。',
  },
  refreshUsage: { en: '/handoff refresh takes on or off.', zh: '/handoff refresh 只接受 on 或 off。' },
  timerSwitch: (isRunning: boolean) =>
    isRunning
      ? { en: 'Refreshes and the away summary run while you are idle.', zh: '閒置時會保溫並撰寫離開摘要。' }
      : {
          en: 'Refreshes and the away summary are paused until you quit.',
          zh: '本次執行已暫停保溫與離開摘要。',
        },
  awayUsage: { en: '/handoff away takes pause or resume.', zh: '/handoff away 只接受 pause 或 resume。' },
} satisfies MessageGroup;
