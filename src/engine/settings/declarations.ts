import type { Wording } from '../messages/define.ts';
import {
  commandList,
  duration,
  interfaceLanguage,
  type Kind,
  modelName,
  oneOf,
  orOff,
  paneWidth,
  prefixKey,
  ratio,
  replyLanguage,
  toggle,
  tokens,
  tokensOrZero,
  wholeNumber,
} from './kinds.ts';

export interface Declaration<Value> {
  kind: Kind<Value>;
  default: NoInfer<Value>;
  about: Wording;
  /** The model can run `ctx config set` too. It must not approve its own memories, or lift a cap that binds it. */
  changedBy?: 'user';
}

const setting = <Value>(declaration: Declaration<Value>) => declaration;

const minuteMs = 60_000;

/** Every setting, in the order that lists show. A new one is an entry here and a row in `docs/settings.md`. */
export const declarations = {
  'handoff.auto': setting({
    kind: toggle,
    default: true,
    about: { en: 'Hand off when a turn ends over the limit', zh: '回合結束時若超過上限就自動交接' },
  }),
  'handoff.threshold': setting({
    kind: tokens,
    default: 600_000,
    about: { en: 'Hand off at this many tokens at the latest', zh: '最晚在達到這個 token 數時交接' },
  }),
  'handoff.windowRatio': setting({
    kind: ratio,
    default: 0.8,
    about: {
      en: 'Hand off at this share of the window at the latest',
      zh: '最晚在用到這個比例的上下文視窗時交接',
    },
  }),
  'handoff.route': setting({
    kind: oneOf('auto', 'in-place'),
    default: 'auto',
    about: { en: 'How a handoff arrives; in-place never clears', zh: '交接的方式；in-place 永不清除對話' },
  }),
  'handoff.timeout': setting({
    kind: duration,
    default: 5 * minuteMs,
    about: { en: 'How long to wait for the summary', zh: '等待摘要的時間上限' },
  }),
  'handoff.beforePlanLimit': setting({
    kind: toggle,
    default: true,
    about: {
      en: 'Write a summary before a plan limit, to go on from after the reset',
      zh: '方案額度用完前先寫好摘要，重設後從摘要繼續',
    },
  }),
  'idle.refresh': setting({
    kind: toggle,
    default: true,
    about: { en: 'Keep the prompt cache warm while you are away', zh: '你離開時為提示快取保溫' },
  }),
  'idle.after': setting({
    kind: duration,
    default: 50 * minuteMs,
    about: { en: 'Idle time before each cache refresh', zh: '閒置多久後更新一次快取' },
  }),
  'idle.maxRefreshes': setting({
    kind: orOff(wholeNumber(0)),
    default: 3,
    about: { en: 'The most cache refreshes in one absence', zh: '每次離開最多更新快取幾次' },
  }),
  'idle.shortCache': setting({
    kind: toggle,
    default: false,
    about: { en: 'Also keep a five-minute cache warm', zh: '五分鐘的快取也保溫' },
  }),
  'idle.awayHandoff': setting({
    kind: toggle,
    default: true,
    about: { en: 'Write an away summary after the last refresh', zh: '最後一次更新快取後寫下離開摘要' },
  }),
  minTokens: setting({
    kind: tokensOrZero,
    default: 30_000,
    about: { en: 'No refresh or away summary below this size', zh: '對話小於這個大小就不保溫、不寫離開摘要' },
  }),
  'notes.auto': setting({
    kind: toggle,
    default: true,
    about: { en: 'Learn memories from the conversation', zh: '自動從對話中整理記憶' },
  }),
  'notes.every': setting({
    kind: wholeNumber(1),
    default: 30,
    about: { en: 'Update notes after this many of your messages', zh: '你每送出幾則訊息就更新筆記' },
  }),
  'notes.model': setting({
    kind: modelName,
    default: 'claude-sonnet-5-5',
    about: { en: 'The model that writes notes', zh: '撰寫筆記的模型' },
  }),
  'notes.effort': setting({
    kind: oneOf('low', 'medium', 'high', 'xhigh', 'max'),
    default: 'low',
    about: { en: 'How hard the notes model thinks', zh: '筆記模型的思考強度' },
  }),
  'notes.backend': setting({
    kind: oneOf('session', 'api'),
    default: 'session',
    about: {
      en: "Use Claude Code's sign-in (session) or your key (api)",
      zh: '使用 Claude Code 的登入（session）或你的金鑰（api）',
    },
  }),
  'notes.approval': setting({
    kind: oneOf('unquoted', 'all', 'none'),
    default: 'unquoted',
    about: { en: 'Which new memories wait for your approval', zh: '哪些新記憶須等你核准' },
    changedBy: 'user',
  }),
  'notes.budget': setting({
    kind: tokens,
    default: 4000,
    about: { en: 'Tokens of notes given to a new conversation', zh: '帶入新對話的筆記 token 上限' },
  }),
  'checks.commands': setting({
    kind: commandList,
    default: [],
    about: { en: 'Commands that count as checks, beside the known ones', zh: '除了已知的指令，還有哪些指令算是檢查' },
  }),
  'nudges.retry': setting({
    kind: toggle,
    default: true,
    about: { en: 'Nudge Claude when the same error repeats', zh: '同一個錯誤重複出現時提醒 Claude' },
  }),
  'nudges.done': setting({
    kind: toggle,
    default: true,
    about: { en: 'Nudge Claude when it says done without a check', zh: '未經檢查就宣稱完成時提醒 Claude' },
  }),
  'nudges.language': setting({
    kind: replyLanguage,
    default: 'auto',
    about: { en: 'Nudge Claude back to this reply language', zh: '回覆偏離這個語言時提醒 Claude' },
  }),
  'recall.scope': setting({
    kind: oneOf('chain', 'project', 'off'),
    default: 'chain',
    about: { en: 'Which past conversations Claude may search', zh: 'Claude 可以搜尋哪些過去的對話' },
    changedBy: 'user',
  }),
  'pane.width': setting({
    kind: paneWidth,
    default: 32,
    about: {
      en: 'Width of the pane in columns; 0 shows no pane or row',
      zh: '側欄的寬度（欄數）；0 表示不顯示側欄與單列',
    },
  }),
  'keys.prefix': setting({
    kind: prefixKey,
    default: 'ctrl+\\',
    about: { en: 'The key that comes before every ctx-claude key', zh: '所有 ctx-claude 按鍵的前置鍵' },
  }),
  language: setting({
    kind: interfaceLanguage,
    default: 'auto',
    about: { en: "The language of ctx-claude's own text", zh: 'ctx-claude 介面的語言' },
  }),
  'spend.dailyRequests': setting({
    kind: wholeNumber(0),
    default: 100,
    about: { en: 'The most automatic background requests in a day', zh: '每天最多自動發出幾次背景請求' },
    changedBy: 'user',
  }),
};
