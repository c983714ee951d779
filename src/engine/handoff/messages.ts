import { counted, type MessageGroup, type Wording } from '../messages/define.ts';
import type { Kind } from './content/record.ts';
import { causeMessages } from './messages/causes.ts';
import { reviewMessages } from './messages/review.ts';

type Stage = keyof typeof stages;

const goingInPlace = { en: 'handing off in place', zh: '正在原地交接' };

const stages = {
  queued: { en: 'starts after this turn', zh: '這一輪結束後開始' },
  writing: { en: 'writing the summary', zh: '正在撰寫摘要' },
  loading: { en: 'reading the summary', zh: '正在讀取摘要' },
  ready: { en: 'ready, waiting for a pause', zh: '已就緒，等待空檔' },
  clearing: { en: 'clearing', zh: '正在清除對話' },
  opening: { en: 'starting afresh', zh: '正在開始新對話' },
  armed: { en: 'ready for the next request', zh: '已就緒，下次請求前交接' },
  compacting: goingInPlace,
  placing: goingInPlace,
  native: { en: 'Claude Code is compacting', zh: 'Claude Code 正在壓縮' },
};

const writingStages: Partial<Record<Kind, Wording>> = {
  preview: { en: 'writing a preview', zh: '正在撰寫預覽' },
  away: { en: 'writing the away summary', zh: '正在撰寫離開摘要' },
};

const hindrances = {
  off: { en: 'automatic handoff is off', zh: '自動交接已關閉' },
  paused: { en: 'paused', zh: '已暫停' },
  suspended: { en: 'suspended here since undo', zh: '復原後，此對話不自動交接' },
  'no-route': { en: 'no handoff can be delivered here', zh: '這裡無法送達交接' },
  'backing-off': { en: 'the last handoff failed or was cancelled', zh: '上次交接失敗或已取消' },
  'plan-limit': { en: 'waits for the plan to reset', zh: '等待方案額度重設' },
  'too-low': {
    en: 'paused: a fresh conversation is already over the limit',
    zh: '已暫停：新對話一開始就超過上限',
  },
};

const bounds = {
  threshold: { en: 'handoff.threshold', zh: 'handoff.threshold' },
  window: { en: 'handoff.windowRatio', zh: 'handoff.windowRatio' },
  'auto-compact': { en: '90% of auto-compact', zh: '自動壓縮點的 90%' },
};

export const handoffMessages = {
  ...causeMessages,
  ...reviewMessages,
  heading: { en: 'Handoff', zh: '交接' },
  part: (part: number) => ({ en: `part ${part}`, zh: `第 ${part} 段` }),
  stage: (stage: Stage, kind?: Kind) => (stage === 'writing' && kind && writingStages[kind]) || stages[stage],
  inRow: (stage: string) => ({ en: `handoff: ${stage}`, zh: `交接：${stage}` }),
  cancelHint: (prefix: string) => ({ en: `${prefix} x cancels`, zh: `${prefix} x 取消` }),
  previewHint: (prefix: string) => ({ en: `${prefix} d opens the preview`, zh: `${prefix} d 開啟預覽` }),
  hindrance: (hindrance: keyof typeof hindrances) => hindrances[hindrance],
  off: (cause: string) => ({ en: `off: ${cause}`, zh: `已停用：${cause}` }),
  waitingForWork: (count: number) => ({
    en: `waits for ${counted(count, 'background task')}`,
    zh: `等待 ${count} 項背景工作`,
  }),
  backingOff: (left: string) => ({ en: `holding off for ${left} or 3 messages`, zh: `${left} 或 3 則訊息後再試` }),
  atTheLimit: { en: 'automatic, at the limit', zh: '達上限時自動進行' },
  statusContext: (used: string | undefined, limit: string, bound: keyof typeof bounds, window: string) => ({
    en: `Context: ${used ?? 'not measured yet'}, limit ${limit} (${bounds[bound].en}), window ${window}`,
    zh: `上下文：${used ?? '尚未測量'}，上限 ${limit}（${bounds[bound].zh}），視窗 ${window}`,
  }),
  statusStage: (stage: string) => ({ en: `Handoff: ${stage}`, zh: `交接：${stage}` }),
  statusChain: (part: number, messages: number, files: number) => ({
    en: `Chain: part ${part}, ${counted(messages, 'message')} of yours, ${counted(files, 'changed file')}`,
    zh: `對話鏈：第 ${part} 段，你的訊息 ${messages} 則，變更檔案 ${files} 個`,
  }),

  started: { en: 'Handing off. You can keep working.', zh: '正在交接，你可以繼續工作。' },
  afterThisTurn: { en: 'The handoff starts when this turn ends.', zh: '這一輪結束後開始交接。' },
  afterPlanReset: { en: 'The plan is used up. The handoff waits for its reset.', zh: '方案額度已用完，重設後再交接。' },
  refused: (cause: string) => ({ en: `No handoff: ${cause}`, zh: `無法交接：${cause}` }),
  native: (cause: string) => ({
    en: `Claude Code compacts, with our record added: ${cause}`,
    zh: `改由 Claude Code 壓縮，並附上紀錄：${cause}`,
  }),
  leftToClaude: (cause: string) => ({
    en: `Left to Claude Code's compaction: ${cause}`,
    zh: `交由 Claude Code 自行壓縮：${cause}`,
  }),
  reserved: { en: "A summary is ready for the plan's reset.", zh: '已為方案額度重設備妥摘要。' },
  reserveFailed: (cause: string) => ({
    en: `No summary for the plan's reset: ${cause}`,
    zh: `未能為方案額度重設備妥摘要：${cause}`,
  }),
  underWay: { en: 'A handoff is already under way.', zh: '已有交接正在進行。' },
  nothingYet: { en: 'There is nothing to hand off yet.', zh: '目前還沒有可交接的內容。' },
  deferred: (count: number) => ({
    en: `Handoff deferred for ${counted(count, 'background task')}`,
    zh: `尚有 ${count} 項背景工作，交接延後`,
  }),
  cleared: (size: string) => ({ en: `Handed off at ${size}`, zh: `已在 ${size} 時交接` }),
  placed: (size: string) => ({ en: `Handed off in place at ${size}`, zh: `已在 ${size} 時原地交接` }),
  lastReply: { en: 'The last reply before the handoff:', zh: '交接前的最後一則回覆：' },
  plainSummary: {
    en: 'The model has not answered here yet, so the summary was made from recent messages.',
    zh: '模型尚未在此對話回應，摘要改以近期訊息產生。',
  },
  tooLow: (size: string) => ({
    en: `Automatic handoff paused: a fresh conversation takes ${size}. Raise the limit.`,
    zh: `自動交接已暫停：新對話就佔了 ${size}，請調高上限。`,
  }),
  clearVetoed: { en: 'ctx-claude withdrew its /clear.', zh: 'ctx-claude 已撤回它送出的 /clear。' },
  overtaken: { en: 'Handoff dropped: the conversation changed.', zh: '對話已變更，這次交接作廢。' },
  cancelled: { en: 'Handoff cancelled.', zh: '已取消交接。' },
  nothingToCancel: { en: 'No handoff is under way.', zh: '沒有進行中的交接。' },
  tooLate: { en: 'Too late to cancel. /handoff undo goes back.', zh: '已來不及取消，可用 /handoff undo 復原。' },
  tooLateInPlace: { en: 'Too late to cancel. /rewind goes back.', zh: '已來不及取消，可用 /rewind 復原。' },
  failed: (cause: string) => ({
    en: `Handoff failed, nothing cleared: ${cause}`,
    zh: `交接失敗，未清除任何內容：${cause}`,
  }),
  failedMidTurn: (cause: string) => ({
    en: `Handoff failed, so Claude Code compacts: ${cause}`,
    zh: `交接失敗，改由 Claude Code 壓縮：${cause}`,
  }),

  undoing: { en: 'Returning to the cleared conversation.', zh: '正在回到被清除的對話。' },
  undone: {
    en: 'Back in the old conversation. It will not hand off by itself.',
    zh: '已回到舊對話，它不會再自動交接。',
  },
  nothingToUndo: { en: 'No conversation was cleared before this one.', zh: '這個對話之前沒有被清除的對話。' },
  undoInPlace: {
    en: 'The last handoff was in place, so no conversation was cleared. /rewind goes back.',
    zh: '上次是原地交接，沒有清除對話。可用 /rewind 回到先前的位置。',
  },
  resent: (goal: string) => ({ en: `Sending the handoff: ${goal}`, zh: `正在送出交接：${goal}` }),
  nothingToResend: { en: 'No handoff in this folder is waiting to be sent.', zh: '這個資料夾沒有未送達的交接。' },
  noSuchRecord: (id: string) => ({
    en: `There is no handoff "${id}". ctx-claude ctx handoff list shows the ids.`,
    zh: `找不到交接「${id}」。可用 ctx-claude ctx handoff list 查看編號。`,
  }),
  orphan: { en: 'A handoff was never delivered: /handoff resend', zh: '有一份交接尚未送達：/handoff resend' },

  previewReady: { en: 'The preview is ready.', zh: '預覽已完成。' },
} satisfies MessageGroup;
