import { counted, type MessageGroup } from '../../messages/define.ts';

/** `ctx memory …`, and importing from either there or the review view. */
export const commandMessages = {
  command: { en: 'Look after memories, rules and procedures', zh: '管理記憶、規則與流程' },
  listCommand: { en: 'List the entries, most valuable first', zh: '列出項目，最重要的在前' },
  showCommand: { en: 'Show an entry with its evidence', zh: '顯示項目及其根據' },
  addCommand: { en: 'Add an entry', zh: '新增項目' },
  editCommand: {
    en: 'Reword an entry, in $EDITOR unless an option gives the text',
    zh: '修改項目；未以選項提供內容時會開啟 $EDITOR',
  },
  approveCommand: { en: 'Approve what waits in the Inbox', zh: '核准收件匣中等待的項目' },
  removeCommand: { en: 'Delete entries, which are then not learned again', zh: '刪除項目，之後不會再學到它們' },
  restoreCommand: { en: 'Put deleted or archived entries back in use', zh: '還原已刪除或已封存的項目' },
  importCommand: {
    en: "Import ctx-handoff's notes file, or a JSON export",
    zh: '匯入 ctx-handoff 的筆記檔，或匯出的 JSON',
  },
  exportCommand: { en: 'Print the entries', zh: '輸出所有項目' },
  moveCommand: {
    en: 'Make entries hold in all your projects with --user, or else in this one only',
    zh: '加上 --user 讓項目適用於你所有的專案，否則改為只用於這個專案',
  },
  userOption: { en: 'for all your projects', zh: '適用於你所有的專案' },
  onlyUserNarrows: {
    en: 'Only the user takes an entry from their other projects: in the review view, or in another shell.',
    zh: '只有使用者能把項目從其他專案移走：請在檢閱畫面或另一個 shell 中操作。',
  },
  widenHint: (id: string) => ({
    en: `It holds in this project only. For all of them: ctx-claude ctx memory move ${id} --user`,
    zh: `它目前只用於這個專案。要套用到所有專案：ctx-claude ctx memory move ${id} --user`,
  }),
  allOption: { en: 'include deleted entries', zh: '包含已刪除的項目' },
  onlyStateOption: { en: 'only entries in this state', zh: '只列出這個狀態的項目' },
  onlyKindOption: { en: 'only entries of this kind', zh: '只列出這個種類的項目' },
  kindOption: { en: 'the kind of entry', zh: '項目的種類' },
  typeOption: { en: 'what sort of memory it is', zh: '記憶的類型' },
  titleOption: { en: 'the new title', zh: '新的標題' },
  bodyOption: { en: 'the text under the title', zh: '標題下方的內容' },
  formatOption: { en: 'the format to write', zh: '輸出的格式' },
  listHeadings: { en: 'ID|KIND|STATE|SEEN|TITLE', zh: '編號|種類|狀態|次數|標題' },
  changeWaits: { en: 'change waits', zh: '有待審變更' },
  noEntries: {
    en: 'No entries. They are learned as you work; "ctx-claude ctx memory add TITLE" adds one now.',
    zh: '沒有任何項目。它們會在你工作時自動學到；也可用「ctx-claude ctx memory add 標題」立即新增。',
  },
  noneMatch: { en: 'No entry matches.', zh: '沒有符合的項目。' },
  ambiguousId: (typed: string, ids: string[]) => ({
    en: `"${typed}" fits several entries: ${ids.join(', ')}. Type more of the id.`,
    zh: `「${typed}」符合多個項目：${ids.join('、')}。請輸入更完整的編號。`,
  }),
  waitsInInbox: (title: string) => ({
    en: `Waits in the Inbox for the user's key, since this ran inside a conversation: ${title}`,
    zh: `這個指令是在對話中執行的，因此需在收件匣等待使用者按鍵核准：${title}`,
  }),
  alreadyActive: (title: string) => ({ en: `Already in use: ${title}`, zh: `已在使用中：${title}` }),
  unchanged: { en: 'Nothing changed.', zh: '沒有任何變更。' },
  needsEditor: {
    en: 'There is no terminal for an editor. Give the text with --title or --body.',
    zh: '沒有終端機可開啟編輯器。請以 --title 或 --body 提供內容。',
  },
  exportHeadings: { en: 'Memories|Rules|Procedures', zh: '記憶|規則|流程' },

  imported: (added: number, skipped: number) => ({
    en: `Imported ${counted(added, 'entry', 'entries')}${skipped > 0 ? `; ${skipped} known already` : ''}.`,
    zh: `已匯入 ${added} 個項目${skipped > 0 ? `；${skipped} 個先前已存在` : ''}。`,
  }),
  importWaits: {
    en: "They wait in the Inbox for the user's key, since this ran inside a conversation.",
    zh: '這個指令是在對話中執行的，因此它們需在收件匣等待使用者按鍵核准。',
  },
  sectionsSkipped: (names: string[]) => ({
    en: `Not imported, as they hold no memories, rules or procedures: the sections ${firstFew(names)}.`,
    zh: `下列段落不是記憶、規則或流程，因此未匯入：${firstFew(names, '、')}。`,
  }),
  linesSkipped: (lines: number[]) => ({
    en: `Not imported, as no entry holds them: ${lines.length === 1 ? 'line' : 'lines'} ${firstFew(lines)}.`,
    zh: `第 ${firstFew(lines)} 行不屬於任何項目，因此未匯入。`,
  }),
  noSuchFile: (path: string) => ({
    en: `There is no file ${path}. Check the path.`,
    zh: `找不到檔案 ${path}。請檢查路徑。`,
  }),
  noPluginNotes: {
    en: 'ctx-handoff has no notes file for this project. Name the file: "ctx-claude ctx memory import FILE".',
    zh: 'ctx-handoff 沒有這個專案的筆記檔。請指定檔案：「ctx-claude ctx memory import 檔案」。',
  },
  notPluginNotes: (path: string) => ({
    en: `${path} has no "## 記憶", "## 規則" or "## 流程" section. Import a ctx-handoff.md, or what "export --format json" wrote.`,
    zh: `${path} 沒有「## 記憶」、「## 規則」或「## 流程」段落。請匯入 ctx-handoff.md，或「export --format json」的輸出。`,
  }),
  tooManyEntries: (path: string, limit: number) => ({
    en: `${path} holds more than ${limit.toLocaleString('en')} entries. Split it, and import the parts.`,
    zh: `${path} 的項目超過 ${limit.toLocaleString('en')} 個。請將它拆開後分別匯入。`,
  }),
  exportTooLarge: (limit: number) => ({
    en: `An import takes ${limit.toLocaleString('en')} entries at a time, so split this export before you import it.`,
    zh: `一次最多只能匯入 ${limit.toLocaleString('en')} 個項目，匯入前請先將這份輸出拆開。`,
  }),
  tooManyLines: (path: string, limit: number) => ({
    en: `${path} has more than ${limit.toLocaleString('en')} lines. Split it, and import the parts.`,
    zh: `${path} 超過 ${limit.toLocaleString('en')} 行。請將它拆開後分別匯入。`,
  }),
} satisfies MessageGroup;

function firstFew(items: (string | number)[], separator = ', '): string {
  return `${items.slice(0, 10).join(separator)}${items.length > 10 ? '…' : ''}`;
}
