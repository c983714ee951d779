import { counted, type MessageGroup } from '../../messages/define.ts';
import type { Explanation } from '../explain.ts';
import type { GuardId } from '../guard.ts';
import { modeWords, stateWords } from './status.ts';

/** `ctx guard …` */
export const commandMessages = {
  about: { en: 'Stop or flag tool calls that break your rules', zh: '擋下或提醒違反規則的工具呼叫' },
  aboutList: { en: 'List the guards of this project, with their last hits', zh: '列出這個專案的防護與最近的命中' },
  aboutAdd: { en: 'Propose a guard, and replay it over past calls', zh: '提出一條防護，並用過往的呼叫重播' },
  aboutOn: { en: 'Approve a guard, or turn it back on', zh: '核准或重新啟用防護' },
  aboutOff: { en: 'Turn a guard off and keep it', zh: '停用防護但保留它' },
  aboutDrop: { en: 'Delete a guard', zh: '刪除防護' },
  aboutMode: { en: 'Switch a guard to deny, ask or remind', zh: '把防護改為 deny、ask 或 remind' },
  aboutMove: {
    en: 'Make a guard hold in all your projects with --user, or else in this one only',
    zh: '加上 --user 讓防護適用於你所有的專案，否則改為只用於這個專案',
  },
  userOption: { en: 'the guards for all your projects', zh: '適用於你所有專案的防護' },
  nameOption: { en: 'what it is listed as', zh: '列表中顯示的名稱' },
  outsideOption: {
    en: 'only where a path argument lies outside the working tree and the temporary folder',
    zh: '只在某個路徑引數位於工作目錄與暫存資料夾之外時命中',
  },
  aboutTest: { en: 'Explain the decision on a command, without running it', zh: '說明某個指令會如何判定，不會執行它' },
  toolOption: {
    en: "Bash, Edit,Write, or a prefix such as 'mcp__db__*'",
    zh: "Bash、Edit,Write，或 'mcp__db__*' 這類前綴",
  },
  modeOption: {
    en: 'deny stops the call; ask has you confirm it; remind lets it run',
    zh: 'deny 擋下呼叫；ask 由你確認；remind 放行並提醒',
  },
  messageOption: { en: 'the rule and what to do instead, for the model', zh: '給模型看的規則與替代做法' },
  matchOption: {
    en: 'an RE2 pattern: from the start of a shell command, or anywhere in a path or field',
    zh: 'RE2 樣式：從 shell 指令開頭比對，或在路徑、欄位中搜尋',
  },
  commandOption: { en: 'a program and its subcommands, such as "git push"', zh: '程式與子指令，例如 "git push"' },
  flagOption: {
    en: 'one required flag in all its spellings: --flag=-f,--force (repeatable)',
    zh: '一個必要旗標的各種寫法：--flag=-f,--force（可重複）',
  },
  unlessOption: { en: 'an RE2 pattern that excuses a match', zh: '符合就放行的 RE2 樣式' },
  fieldOption: { en: "the input field to read, in place of the tool's usual one", zh: '改為讀取這個輸入欄位' },
  badOption: { en: 'an example that it must catch (repeatable)', zh: '必須攔到的範例（可重複）' },
  goodOption: { en: 'an example that it must let pass (repeatable)', zh: '必須放行的範例（可重複）' },
  testToolOption: { en: 'the tool called; for a file tool, give a path', zh: '被呼叫的工具；檔案工具請給路徑' },
  added: (id: GuardId, check: string) => ({ en: `Proposed guard ${id}: ${check}`, zh: `已提出防護 ${id}：${check}` }),
  approveWith: (id: GuardId) => ({
    en: `It does nothing until approved: ctx-claude ctx guard on ${id}`,
    zh: `核准後才會生效：ctx-claude ctx guard on ${id}`,
  }),
  approveInInbox: (key: string) => ({
    en: `It does nothing until the user approves it in the Inbox (${key}).`,
    zh: `使用者在收件匣核准（${key}）後才會生效。`,
  }),
  spansCommands: {
    en: 'Each command of a pipeline or list is judged by itself, so this pattern will not see a | or && between two. To search the whole line as text, add --field command.',
    zh: '管線或串列中的每個指令都分開判定，所以這個樣式看不到指令之間的 | 或 &&。要把整行當文字搜尋，請加上 --field command。',
  },
  givenTwice: (option: string) => ({
    en: `${option} is given twice, and a guard has only one. Add a second guard, or join two patterns with |.`,
    zh: `${option} 給了兩次，但一條防護只能有一個。請另外新增一條防護，或用 | 合併兩個樣式。`,
  }),
  unfamiliarTool: (tool: string) => ({
    en: `No call of a tool named ${tool} is on record here. Check its spelling: the name must be exact.`,
    zh: `這裡沒有呼叫過 ${tool} 這個工具的紀錄。名稱必須完全相符，請檢查拼法。`,
  }),
  whyHit: (id: GuardId, message: string) => ({
    en: `guard ${id} matches. ${message}`,
    zh: `符合防護 ${id}。${message}`,
  }),
  whyAllowed: (count: number, tool: string) =>
    count === 0
      ? { en: `no guard is on for ${tool}.`, zh: `${tool} 沒有啟用中的防護。` }
      : {
          en: `no hit, with ${counted(count, 'guard')} on for ${tool}.`,
          zh: `${tool} 啟用中的 ${count} 條防護都沒有命中。`,
        },
  commandsFound: { en: 'Commands judged:', zh: '判定的指令：' },
  guardsMatched: { en: 'Guards that match:', zh: '符合的防護：' },
  matchLine: ({ id, state, mode, subject, isExcused, overriddenBy: own }: Explanation['matches'][number]) => {
    const idle = state === 'on' ? { en: '', zh: '' } : { en: `, but ${state}`, zh: `，但目前${stateWords[state].zh}` };
    const excuse = own
      ? { en: `, but this project's guard ${own} decides`, zh: `，但以這個專案的防護 ${own} 為準` }
      : { en: ', but excused by --unless', zh: '，但 --unless 予以放行' };
    const note = isExcused ? excuse : idle;
    return { en: `${id} (${mode}${note.en}): ${subject}`, zh: `${id}（${modeWords[mode].zh}${note.zh}）：${subject}` };
  },
} satisfies MessageGroup;
