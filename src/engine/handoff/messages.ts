import { counted, type MessageGroup, type Wording } from '../messages/define.ts';
import type { Kind } from './content/record.ts';
import type { ClearObstacle, Failure, InPlaceObstacle } from './events.ts';

type Stage = keyof typeof stages;
type Cause = Failure | 'no-room' | 'no-history' | 'outdated' | 'blocked';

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

const inPlaceObstacles: Record<InPlaceObstacle, Wording> = {
  unheard: { en: "Claude Code's events have not reached ctx-claude", zh: '尚未收到 Claude Code 的事件' },
  policy: { en: "your organisation's policy leaves only /clear", zh: '組織政策只允許以 /clear 交接' },
  'no-compaction': { en: 'compaction is off, which leaves only /clear', zh: '壓縮已停用，只能以 /clear 交接' },
};

const clearObstacles: Record<Exclude<ClearObstacle, 'unheard'>, Wording> = {
  'no-command': { en: 'that is disabled', zh: '該指令已停用' },
  'no-way-back': { en: 'a clear could not be undone here', zh: '這裡清除後無法復原' },
  setting: { en: 'handoff.route is in-place', zh: 'handoff.route 設為 in-place' },
  'enter-rebound': { en: 'Enter does not submit', zh: 'Enter 不會送出' },
  'agents-view': { en: 'the agents view is in use', zh: '代理檢視使用中' },
  'plan-wait': {
    en: 'it would stop Claude Code going on after the plan limit',
    zh: '它會取消方案額度重設後的自動繼續',
  },
  plan: { en: 'it would lose the plan', zh: '它會遺失計畫' },
  agent: { en: 'an agent is running', zh: '有代理正在執行' },
  skill: { en: 'it would lose a skill in use', zh: '它會遺失使用中的技能' },
  tool: { en: 'it would lose a loaded tool', zh: '它會遺失已載入的工具' },
  'compaction-hook': { en: 'it would skip your compaction hook', zh: '它會略過你的壓縮 hook' },
  turn: { en: 'it would lose the newest turn', zh: '它會遺失最新的一輪' },
  draft: { en: 'the prompt box is in use', zh: '輸入框使用中' },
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

const causes: Record<Cause, Wording> = {
  'nothing-to-fork': { en: 'the model has not answered here yet', zh: '模型尚未在此對話回應' },
  'api-error': { en: 'the API answered with an error', zh: 'API 回應錯誤' },
  empty: { en: 'the summary was empty', zh: '摘要是空的' },
  incomplete: { en: 'the model wrote no whole summary in two tries', zh: '模型兩次都沒有寫出完整的摘要' },
  timeout: { en: 'the summary timed out', zh: '摘要逾時' },
  cancelled: { en: 'the summary was interrupted', zh: '摘要被中斷' },
  'plan-limit': { en: "the plan's limit is reached", zh: '已達方案上限' },
  capped: { en: 'spend.dailyRequests is used up', zh: '已達 spend.dailyRequests 上限' },
  unavailable: { en: 'Claude Code did not answer', zh: 'Claude Code 沒有回應' },
  'no-room': { en: 'the window has no room left for a summary', zh: '視窗已沒有空間撰寫摘要' },
  'no-history': { en: 'history is off, so nothing is stored', zh: '歷史紀錄已關閉，不會儲存任何內容' },
  outdated: { en: 'it is of turns that this conversation no longer has', zh: '它摘要的內容已不在此對話中' },
  blocked: { en: 'your PreCompact hook blocked it', zh: '你的 PreCompact hook 阻止了交接' },
  storage: { en: 'its file could not be used', zh: '無法存取交接檔案' },
  delivery: { en: 'Claude Code did not take it', zh: 'Claude Code 沒有接受交接' },
};

const bounds = {
  threshold: { en: 'handoff.threshold', zh: 'handoff.threshold' },
  window: { en: 'handoff.windowRatio', zh: 'handoff.windowRatio' },
  'auto-compact': { en: '90% of auto-compact', zh: '自動壓縮點的 90%' },
};

const kinds: Record<Kind, Wording> = {
  automatic: { en: 'automatic', zh: '自動' },
  forced: { en: 'forced', zh: '手動' },
  preview: { en: 'preview', zh: '預覽' },
  away: { en: 'away', zh: '離開' },
  'mid-turn': { en: 'mid-turn', zh: '回合中' },
};

const recordStates = {
  undelivered: { en: 'not sent', zh: '未送達' },
  delivered: { en: 'delivered', zh: '已送達' },
  superseded: { en: 'replaced', zh: '已取代' },
};

const messageStates = {
  carried: { en: 'carried', zh: '帶上' },
  pinned: { en: 'pinned', zh: '釘選' },
  dropped: { en: 'dropped', zh: '捨棄' },
  'left-out': { en: 'left out', zh: '未納入' },
};

export const handoffMessages = {
  heading: { en: 'Handoff', zh: '交接' },
  part: (part: number) => ({ en: `part ${part}`, zh: `第 ${part} 段` }),
  stage: (stage: Stage, kind?: Kind) => (stage === 'writing' && kind && writingStages[kind]) || stages[stage],
  inRow: (stage: string) => ({ en: `handoff: ${stage}`, zh: `交接：${stage}` }),
  cancelHint: (prefix: string) => ({ en: `${prefix} x cancels`, zh: `${prefix} x 取消` }),
  previewHint: (prefix: string) => ({ en: `${prefix} d opens the preview`, zh: `${prefix} d 開啟預覽` }),
  hindrance: (hindrance: keyof typeof hindrances) => hindrances[hindrance],
  onlyClear(inPlace: InPlaceObstacle, clear?: ClearObstacle) {
    const only = inPlaceObstacles[inPlace];
    if (clear === undefined || clear === 'unheard') return only;
    return { en: `${only.en}, and ${clearObstacles[clear].en}`, zh: `${only.zh}，但${clearObstacles[clear].zh}` };
  },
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
  cause: (cause: Cause, detail?: string) => ({
    en: detail ? `${causes[cause].en} (${detail})` : causes[cause].en,
    zh: detail ? `${causes[cause].zh}（${detail}）` : causes[cause].zh,
  }),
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
  previewComing: {
    en: 'The preview is being written and will appear here. Nothing is cleared. You can close this and come back.',
    zh: '正在撰寫預覽，完成後會顯示在這裡，不會清除任何內容。你可以先關閉，稍後再回來。',
  },
  previewNone: { en: 'There is no preview.', zh: '目前沒有預覽。' },
  previewStale: {
    en: 'The conversation has moved on. Later messages will follow this handoff unchanged.',
    zh: '對話已有新進展，之後的訊息會原樣接在這份交接後面。',
  },
  noRecords: {
    en: 'No handoffs yet. Each one is listed here with its full text.',
    zh: '還沒有交接紀錄。每次交接的全文都會列在這裡。',
  },
  kind: (kind: Kind) => kinds[kind],
  recordState: (state: keyof typeof recordStates) => recordStates[state],
  messageState: (state: keyof typeof messageStates) => messageStates[state],
  badge: { en: 'handoff', zh: '交接' },
  unreadable: { en: 'unreadable', zh: '無法讀取' },
  size: (tokens: string) => ({ en: `about ${tokens} tokens`, zh: `約 ${tokens} tokens` }),
  use: { en: 'hand off with this', zh: '用這份交接' },
  send: { en: 'send here', zh: '送到此對話' },
  edit: { en: 'edit', zh: '編輯' },
  pin: { en: 'pin', zh: '釘選' },
  unpin: { en: 'unpin', zh: '取消釘選' },
  drop: { en: 'drop', zh: '捨棄' },
  carry: { en: 'carry', zh: '帶上' },
  saved: { en: 'Saved.', zh: '已儲存。' },
  unchanged: { en: 'Nothing changed.', zh: '沒有變更。' },
  emptyEdit: { en: 'The edited handoff is empty, so the old text stays.', zh: '編輯後的交接是空的，已保留原文。' },

  commandHelp: { en: 'List and read stored handoffs', zh: '列出與閱讀已儲存的交接' },
  listHelp: { en: "List this workspace's handoffs, newest first", zh: '列出此工作區的交接，最新的在前' },
  showHelp: { en: 'Print one handoff, by default the newest', zh: '顯示一份交接，預設為最新的' },
  noneStored: { en: 'No handoff is stored for this workspace.', zh: '此工作區沒有已儲存的交接。' },
  columns: { en: 'ID,WHEN,KIND,STATE,CONTEXT,GOAL', zh: '編號,時間,類型,狀態,上下文,目標' },
} satisfies MessageGroup;
