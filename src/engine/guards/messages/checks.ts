import type { MessageGroup } from '../../messages/define.ts';
import type { GuardId } from '../guard.ts';

/** Why a guard, or a change to one, is refused. */
export const checkMessages = {
  badTool: (tool: string) => ({
    en: `"${tool}" is not a tool name. Give --tool a name such as Bash, several such as Edit,Write, or a prefix such as 'mcp__github__*'.`,
    zh: `「${tool}」不是工具名稱。--tool 可以是 Bash 這樣的名稱、Edit,Write 這樣的多個名稱，或 'mcp__github__*' 這樣的前綴。`,
  }),
  badMode: (mode: string) => ({
    en: `"${mode}" is not a mode. Use deny to stop the call, ask to confirm it yourself, or remind to let it run with your message.`,
    zh: `「${mode}」不是模式。請用 deny 擋下呼叫、用 ask 由你確認，或用 remind 放行並附上你的訊息。`,
  }),
  noMessage: {
    en: 'The message is empty. Use --message to tell the model the rule and what to do instead.',
    zh: '訊息是空的。請用 --message 告訴模型規則是什麼、該改用什麼做法。',
  },
  matchOrCommand: {
    en: `A guard needs one of --match and --command, and not both: --command "git push" --flag=-f,--force, or --match '\\.env$'.`,
    zh: `防護需要 --match 或 --command 其中一個，不能兩個都給。例如 --command "git push" --flag=-f,--force，或 --match '\\.env$'。`,
  },
  flagNeedsCommand: {
    en: '--flag goes with --command. With --match, put the flag in the pattern.',
    zh: '--flag 要搭配 --command。使用 --match 時，請把旗標寫進樣式裡。',
  },
  badFlag: (flags: string) => ({
    en: `"${flags}" is not a set of flags. Write each spelling with its dashes: --flag=-f,--force.`,
    zh: `「${flags}」不是一組旗標。每種寫法都要帶連字號，例如 --flag=-f,--force。`,
  }),
  badField: (field: string) => ({
    en: `"${field}" is not a field name. Use a name from the tool's input, with dots for nesting: content, edits.new_string.`,
    zh: `「${field}」不是欄位名稱。請用工具輸入裡的名稱，巢狀欄位以句點分隔，例如 content、edits.new_string。`,
  }),
  badCommand: (command: string) => ({
    en: `--command takes one program and its subcommands as plain words, such as "git push", not "${command}". For a pattern, use --match.`,
    zh: `--command 只接受一個程式和它的子指令，例如 "git push"，不能是「${command}」。要用樣式請改用 --match。`,
  }),
  notAShell: (tool: string) => ({
    en: `${tool} runs no shell command, so --command cannot apply. Use --match.`,
    zh: `${tool} 不執行 shell 指令，無法套用 --command。請改用 --match。`,
  }),
  badPattern: (option: string, cause: string) => ({
    en: `${option} is not a valid RE2 pattern: ${cause}. Put a backslash before a character that is meant literally, and write exceptions with --unless.`,
    zh: `${option} 不是有效的 RE2 樣式：${cause}。要比對字元本身請在前面加反斜線，例外情況請用 --unless。`,
  }),
  notLinear: (option: string) => ({
    en: `${option} uses lookahead, lookbehind or a backreference, which cannot run in linear time. Match the wider case, and write the exception with --unless.`,
    zh: `${option} 用了 lookahead、lookbehind 或反向參照，無法在線性時間內比對。請比對較寬的情況，再用 --unless 寫出例外。`,
  }),
  patternTooLarge: (option: string) => ({
    en: `${option} repeats too much to be quick. Use * or + in place of a large count such as {1000}.`,
    zh: `${option} 的重複次數太多，比對會太慢。請用 * 或 + 取代 {1000} 這類大數字。`,
  }),
  tooLong: (option: string, maxLength: number) => ({
    en: `${option} is longer than ${maxLength} characters. Shorten it, or split the guard in two.`,
    zh: `${option} 超過 ${maxLength} 個字元。請縮短，或拆成兩條防護。`,
  }),
  tooMany: (option: string, max: number) => ({
    en: `${option} is given more than ${max} times. Leave some out.`,
    zh: `${option} 給了超過 ${max} 次，請減少一些。`,
  }),
  missesBadExample: (example: string) => ({
    en: `The guard misses its bad example "${example}". Widen the guard, or correct the example.`,
    zh: `這條防護沒有攔到它的錯誤範例「${example}」。請放寬條件，或修正範例。`,
  }),
  hitsGoodExample: (example: string) => ({
    en: `The guard hits its good example "${example}". Narrow it, or add --unless.`,
    zh: `這條防護誤攔了它的正確範例「${example}」。請縮小條件，或加上 --unless。`,
  }),
  noExamples: { en: 'It lacks a bad or a good example.', zh: '缺少錯誤範例或正確範例。' },
  duplicate: (id: GuardId) => ({
    en: `Guard ${id} already checks exactly this. Change that one, or drop it first.`,
    zh: `防護 ${id} 檢查的已經是同一件事。請修改那一條，或先刪除它。`,
  }),
  full: (max: number) => ({
    en: `There are ${max} guards already, the most that one scope holds. Drop one first.`,
    zh: `這個範圍已有 ${max} 條防護，達到上限。請先刪除一條。`,
  }),
  noSuchGuard: (id: string) => ({
    en: `There is no guard ${id}. See the numbers with: ctx-claude ctx guard list`,
    zh: `沒有編號 ${id} 的防護。查看編號：ctx-claude ctx guard list`,
  }),
  changedMeanwhile: (id: GuardId) => ({
    en: `Guard ${id} changed while you were looking, so nothing was done. Read it again.`,
    zh: `防護 ${id} 在你查看時被改動了，所以沒有執行。請重新確認內容。`,
  }),
  badForm: (cause: string) => ({
    en: `This is not valid YAML: ${cause}. Put patterns in single quotes.`,
    zh: `這不是有效的 YAML：${cause}。樣式請用單引號括住。`,
  }),
  formTooLong: (maxLength: number) => ({
    en: `The text is longer than ${maxLength} characters.`,
    zh: `內容超過 ${maxLength} 個字元。`,
  }),
  unknownFormField: (name: string, known: string) => ({
    en: `A guard has no field "${name}". Its fields are ${known}.`,
    zh: `防護沒有「${name}」這個欄位。可用的欄位：${known}。`,
  }),
  notTrueOrFalse: (name: string) => ({
    en: `"${name}" must be true or false.`,
    zh: `「${name}」必須是 true 或 false。`,
  }),
  formFieldNotText: (name: string) => ({
    en: `"${name}" was not read as text. Put it in single quotes.`,
    zh: `「${name}」沒有被當成文字讀取，請用單引號括住。`,
  }),
} satisfies MessageGroup;
