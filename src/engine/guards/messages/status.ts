import type { Scope } from '../../core/scope.ts';
import { counted, type MessageGroup, type Wording } from '../../messages/define.ts';
import type { GuardChange, GuardId, GuardMode, GuardState } from '../guard.ts';
import type { Problem } from '../matcher/decide.ts';

export const stateWords: Record<GuardState, Wording> = {
  proposed: { en: 'proposed', zh: '待核准' },
  on: { en: 'on', zh: '啟用' },
  off: { en: 'off', zh: '停用' },
};

export const modeWords: Record<GuardMode, Wording> = {
  deny: { en: 'deny', zh: '擋下' },
  ask: { en: 'ask', zh: '詢問' },
  remind: { en: 'remind', zh: '提醒' },
};

const outcomeWords: Record<GuardMode, Wording> = {
  deny: { en: 'blocked', zh: '已擋下' },
  ask: { en: 'asked', zh: '已詢問' },
  remind: { en: 'reminded', zh: '已提醒' },
};

export const scopeWords: Record<Scope, Wording> = {
  project: { en: 'this project', zh: '這個專案' },
  user: { en: 'all projects', zh: '所有專案' },
};

const reasons: Record<Problem['reason'], Wording> = {
  syntax: { en: 'the command has a syntax error', zh: '指令有語法錯誤' },
  'too-large': { en: 'the call is too large', zh: '呼叫內容太大' },
  'too-deep': { en: 'the command is nested too deeply', zh: '指令的巢狀太深' },
  'bad-pattern': { en: 'a pattern is invalid; edit it in the Guards tab', zh: '樣式無效，請到防護分頁修改' },
  failed: { en: 'the check failed', zh: '檢查時發生錯誤' },
};

export function changeWords(change: GuardChange): Wording {
  if (change.kind === 'move') {
    return { en: `move to ${scopeWords[change.scope].en}`, zh: `改用於${scopeWords[change.scope].zh}` };
  }
  if (change.kind === 'mode') {
    return { en: `switch to ${change.mode}`, zh: `改為${modeWords[change.mode].zh}` };
  }
  return { on: { en: 'turn on', zh: '啟用' }, off: { en: 'turn off', zh: '停用' }, drop: { en: 'delete', zh: '刪除' } }[
    change.kind
  ];
}

/** The pane, `/handoff`, and words that every listing shares. */
export const statusMessages = {
  title: { en: 'Guards', zh: '防護' },
  state: (state: GuardState) => stateWords[state],
  mode: (mode: GuardMode) => modeWords[mode],
  outcome: (mode: GuardMode) => outcomeWords[mode],
  scopeName: (scope: Scope) => scopeWords[scope],
  outside: { en: 'outside the project', zh: '在專案之外' },
  onCount: (count: number) =>
    count === 0 ? { en: 'none on', zh: '未啟用' } : { en: `${count} on`, zh: `啟用 ${count}` },
  hitCount: (count: number) => ({ en: counted(count, 'hit'), zh: `命中 ${count} 次` }),
  drafting: { en: 'drafting…', zh: '草擬中…' },
  fileUnreadable: { en: 'guards file unreadable', zh: '無法讀取防護檔' },
  status: ({ on, waiting, hits }: { on: number; waiting: number; hits: number }) => ({
    en: `Guards: ${on} on, ${waiting} to review, ${counted(hits, 'hit')} since launch`,
    zh: `防護：啟用 ${on} 條，待審 ${waiting} 條，啟動以來命中 ${hits} 次`,
  }),
  unchecked: (ids: GuardId[], reason: Problem['reason']) => {
    const list = ids.length > 5 ? `${ids.slice(0, 5).join(', ')}…` : ids.join(', ');
    return {
      en: `${ids.length === 1 ? 'Guard' : 'Guards'} ${list} let a call through unchecked: ${reasons[reason].en}.`,
      zh: `防護 ${list} 未經檢查就放行了一次呼叫：${reasons[reason].zh}。`,
    };
  },
  judgeFailed: (cause: string) => ({
    en: `Guards let a call through unchecked: ${cause}`,
    zh: `防護未經檢查就放行了一次呼叫：${cause}`,
  }),
  judgeTimedOut: { en: 'the check took too long.', zh: '檢查花了太久的時間。' },
  deniedTooLate: {
    en: 'A call that a guard blocks ran all the same: the answer reached Claude Code too late.',
    zh: '有一次應被防護擋下的呼叫仍然執行了：判定結果太晚送達 Claude Code。',
  },
  usage: {
    en: 'Usage: /handoff guard [suggest | on N | off N | drop N | mode N deny|ask|remind]',
    zh: '用法：/handoff guard [suggest | on N | off N | drop N | mode N deny|ask|remind]',
  },
  none: {
    en: 'No guards yet. Get a ready set with "ctx-claude ctx guard starter", add one with "ctx-claude ctx guard add", or draft some from your rules with "/handoff guard suggest".',
    zh: '還沒有防護。可用「ctx-claude ctx guard starter」取得現成的一組、用「ctx-claude ctx guard add」新增，或用「/handoff guard suggest」從規則草擬。',
  },
  unless: (pattern: string) => ({ en: `unless ${pattern}`, zh: `除非 ${pattern}` }),
  andMore: (count: number) => ({ en: `and ${count} more`, zh: `還有 ${count} 筆` }),
  promotedTo: (path: string) => ({ en: `Promoted to ${path}`, zh: `已寫入 ${path}` }),
  requestWaits: (change: GuardChange) => ({
    en: `Waiting in the Inbox: ${changeWords(change).en}`,
    zh: `在收件匣等待核准：${changeWords(change).zh}`,
  }),
  replayed: (hits: number, calls: number) =>
    calls === 0
      ? { en: 'No past calls to replay it over yet.', zh: '還沒有可供重播的過往呼叫。' }
      : {
          en: `It matches ${hits} of ${counted(calls, 'past call')}.`,
          zh: `過往 ${calls} 次呼叫中有 ${hits} 次符合。`,
        },
  changed: (id: GuardId, change: GuardChange) => {
    if (change.kind === 'drop') return { en: `Guard ${id} is deleted.`, zh: `已刪除防護 ${id}。` };
    if (change.kind === 'move') {
      const { en, zh } = scopeWords[change.scope];
      return { en: `It holds in ${en}, as guard ${id}.`, zh: `它現在用於${zh}，編號為 ${id}。` };
    }
    if (change.kind !== 'mode')
      return { en: `Guard ${id} is ${change.kind}.`, zh: `防護 ${id} 已${stateWords[change.kind].zh}。` };
    return { en: `Guard ${id} is in ${change.mode} mode.`, zh: `防護 ${id} 的模式是${modeWords[change.mode].zh}。` };
  },
  requested: (id: GuardId, change: GuardChange, key: string) => ({
    en: `Guard ${id} is unchanged: the request (${changeWords(change).en}) waits in the Inbox for the user's key (${key}).`,
    zh: `防護 ${id} 尚未變更：這項要求（${changeWords(change).zh}）正在收件匣等待使用者按鍵確認（${key}）。`,
  }),
  suggesting: {
    en: 'Looking for repeated rules to draft guards from. The result will show in the pane.',
    zh: '正在尋找可草擬成防護的重複規則，結果會顯示在側欄。',
  },
  noCandidates: {
    en: 'No guard to draft: no rule without one has come up twice.',
    zh: '沒有可草擬的防護：尚無出現兩次以上、又還沒有防護的規則。',
  },
  entryHasGuard: (id: GuardId) => ({ en: `That already has guard ${id}.`, zh: `它已經有防護 ${id} 了。` }),
  entryGone: { en: 'No guard drafted: that entry is gone.', zh: '未草擬防護：該項目已不存在。' },
  drafted: (id: GuardId, title: string) => ({
    en: `Guard ${id} waits for your review: ${title}`,
    zh: `防護 ${id} 等你核准：${title}`,
  }),
  draftRefused: (title: string, cause: string) => ({
    en: `Discarded the guard drafted for "${title}". ${cause}`,
    zh: `已捨棄為「${title}」草擬的防護。${cause}`,
  }),
  nothingDrafted: {
    en: 'No guard drafted: the model saw no way to spot this in a tool call.',
    zh: '未草擬防護：模型認為無法從工具呼叫看出是否違規。',
  },
  draftUnreadable: { en: 'the reply was not the JSON asked for', zh: '回覆不是要求的 JSON' },
  draftFailed: (cause: string) => ({ en: `Could not draft guards: ${cause}`, zh: `無法草擬防護：${cause}` }),
} satisfies MessageGroup;
