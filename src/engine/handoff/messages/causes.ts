import type { MessageGroup, Wording } from '../../messages/define.ts';
import type { ClearObstacle, Failure, InPlaceObstacle } from '../events.ts';

type Cause = Failure | 'no-room' | 'no-history' | 'outdated' | 'blocked';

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
  interrupted: { en: 'it would lose the interrupted step', zh: '它會遺失被中斷的步驟' },
  turn: { en: 'it would lose the newest turn', zh: '它會遺失最新的一輪' },
  draft: { en: 'the prompt box is in use', zh: '輸入框使用中' },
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

/** Why a handoff did not happen. Each is a clause, which another message leads in. */
export const causeMessages = {
  onlyClear(inPlace: InPlaceObstacle, clear?: ClearObstacle) {
    const only = inPlaceObstacles[inPlace];
    if (clear === undefined || clear === 'unheard') return only;
    return { en: `${only.en}, and ${clearObstacles[clear].en}`, zh: `${only.zh}，但${clearObstacles[clear].zh}` };
  },
  cause: (cause: Cause, detail?: string) => ({
    en: detail ? `${causes[cause].en} (${detail})` : causes[cause].en,
    zh: detail ? `${causes[cause].zh}（${detail}）` : causes[cause].zh,
  }),
} satisfies MessageGroup;
