import type { Scope } from '../../core/scope.ts';
import type { MessageGroup } from '../../messages/define.ts';
import type { GuardChange, GuardId, GuardMode } from '../guard.ts';
import { changeWords, scopeWords } from './status.ts';

/** The Guards tab and the Inbox. */
export const reviewMessages = {
  badge: { en: 'guard', zh: '防護' },
  emptyTab: {
    en: 'No guards yet. A guard stops a tool call that breaks one of your rules, or reminds the model of the rule. Press n to write one, or s to draft some from your repeated rules.',
    zh: '還沒有防護。防護會擋下違反規則的工具呼叫，或提醒模型遵守規則。按 n 自己寫一條，或按 s 從重複出現的規則草擬。',
  },
  requestTitle: (id: GuardId, change: GuardChange, name: string) => ({
    en: `${changeWords(change).en} ${id}? ${name}`,
    zh: `${changeWords(change).zh} ${id}？${name}`,
  }),
  requestDetail: (change: GuardChange) => ({
    en: `Asked for from inside a conversation, by you or by the model: ${changeWords(change).en}.`,
    zh: `這項要求來自對話內部，可能是你或模型提出的：${changeWords(change).zh}。`,
  }),
  effect: (mode: GuardMode, tool: string, check: string) => ({
    en: `${{ deny: 'Blocks', ask: 'Asks you before', remind: 'Reminds after' }[mode]} ${tool}: ${check}`,
    zh: `${{ deny: '擋下', ask: '執行前詢問', remind: '執行後提醒' }[mode]} ${tool}：${check}`,
  }),
  draftedFrom: (title: string) => ({ en: `Drafted from: ${title}`, zh: `草擬自：${title}` }),
  messageHeading: { en: 'The model is told', zh: '給模型的訊息' },
  examplesHeading: { en: 'Examples', zh: '範例' },
  badExample: (example: string) => ({ en: `catches  ${example}`, zh: `攔下  ${example}` }),
  goodExample: (example: string) => ({ en: `passes   ${example}`, zh: `放行  ${example}` }),
  replayHeading: { en: 'Replay', zh: '重播' },
  bySubagent: { en: ' (subagent)', zh: '（子代理）' },
  approveKey: { en: 'approve', zh: '核准' },
  rejectKey: { en: 'reject', zh: '拒絕' },
  changeKey: (change: GuardChange) => changeWords(change),
  editKey: { en: 'edit', zh: '編輯' },
  newKey: { en: 'new', zh: '新增' },
  suggestKey: { en: 'suggest', zh: '建議' },
  testKey: { en: 'test', zh: '測試' },
  testQuestion: { en: 'Command to judge (it is not run):', zh: '要判定的指令（不會執行）：' },
  holdsIn: (scope: Scope) => ({ en: `For ${scopeWords[scope].en}`, zh: `用於${scopeWords[scope].zh}` }),
  requestRejected: (id: GuardId) => ({ en: `Guard ${id} stays as it was.`, zh: `防護 ${id} 維持原樣。` }),
  saved: (id: GuardId) => ({ en: `Guard ${id} is saved.`, zh: `已儲存防護 ${id}。` }),
  notSaved: { en: 'Nothing was saved.', zh: '沒有儲存任何變更。' },
  formHelp: {
    en: [
      'tool: Bash, or Edit,Write, or a prefix such as mcp__db__*.  mode: deny, ask or remind.',
      'Give command (git push) with flags (["-f,--force"]), or match (an RE2 pattern in single quotes).',
      'unless excuses a match. field names the input field to read. bad must be caught; good must pass.',
      'outside-project: true limits it to calls with a path outside the project and the temporary folder.',
    ].join('\n'),
    zh: [
      'tool：Bash、Edit,Write，或 mcp__db__* 這類前綴。mode：deny、ask 或 remind。',
      '請填 command（git push）搭配 flags（["-f,--force"]），或填 match（用單引號括住的 RE2 樣式）。',
      'unless 是例外條件。field 指定要讀取的輸入欄位。bad 必須被攔下，good 必須放行。',
      'outside-project: true 表示只在路徑位於專案與暫存資料夾之外時命中。',
    ].join('\n'),
  },
  formRefused: (cause: string) => ({
    en: `Not saved. ${cause} Fix it, or quit without a change to give up.`,
    zh: `尚未儲存。${cause} 請修正，或不做修改直接離開以放棄。`,
  }),
} satisfies MessageGroup;
