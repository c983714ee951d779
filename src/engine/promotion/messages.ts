import { counted, type MessageGroup } from '../messages/define.ts';
import type { CandidateKind } from './candidates.ts';

const seen = (count: number) =>
  count > 1 ? { en: `This came up ${count} times. `, zh: `這一項已出現 ${count} 次。` } : { en: '', zh: '' };

export const promotionMessages = {
  status: (count: number) => ({
    en: `Promotion: ${counted(count, 'offer')} in the Inbox`,
    zh: `寫入專案：收件匣有 ${count} 項建議`,
  }),
  offerBadge: { en: 'promote', zh: '可寫入' },
  promotedBadge: { en: 'in repo', zh: '已寫入' },
  declinedBadge: { en: 'declined', zh: '不寫入' },

  write: { en: 'write', zh: '寫入專案' },
  promote: { en: 'promote', zh: '寫入專案…' },
  editFirst: { en: 'edit first', zh: '先編輯' },
  decline: { en: 'decline', zh: '不寫入' },
  viewWhole: { en: 'full diff', zh: '完整差異' },
  takeBack: { en: 'take out', zh: '從專案移除' },
  offerAgain: { en: 'offer again', zh: '重新建議' },

  why: (kind: CandidateKind, count: number) =>
    ({
      rule: {
        en: `${seen(count).en}In the repository it reaches your teammates too, and leaves your notes.`,
        zh: `${seen(count).zh}寫入專案後隊友也能套用，並且不再佔用你的筆記。`,
      },
      procedure: {
        en: `${seen(count).en}As a skill it reaches your teammates too, and loads only when needed.`,
        zh: `${seen(count).zh}做成技能後隊友也能使用，而且只在需要時載入。`,
      },
      guard: {
        en: 'As a project hook this guard also works for teammates without ctx-claude. They need Node.',
        zh: '做成專案 hook 後，沒有安裝 ctx-claude 的隊友也適用這個防護。他們需要有 Node。',
      },
    })[kind],
  newFile: (path: string) => ({ en: `${path} (new file)`, zh: `${path}（新檔案）` }),
  removedFile: (path: string) => ({ en: `${path} (removed)`, zh: `${path}（刪除）` }),
  matcher: (lines: number, kilobytes: number) => ({
    en: `… and the generated matcher: ${lines} lines, ${kilobytes} kB. f shows it.`,
    zh: `…以及自動產生的比對程式：${lines} 行，${kilobytes} kB。按 f 查看。`,
  }),
  noFinalNewline: { en: '\\ No newline at end of file', zh: '\\ 檔案結尾沒有換行' },
  ignored: (path: string) => ({
    en: `Git ignores ${path}, so teammates will not get it until that changes.`,
    zh: `Git 會忽略 ${path}，調整忽略設定之前隊友不會拿到它。`,
  }),
  promotedOn: (path: string, moment: string) => ({
    en: `Written to ${path} on ${moment}. Taking it out makes this change:`,
    zh: `已於 ${moment} 寫入 ${path}。移除時會做以下變更：`,
  }),
  notAsWritten: (path: string) => ({
    en: `${path} no longer holds it as it was written. Taking it out changes no file, and puts your own copy back in use.`,
    zh: `${path} 裡已經找不到當初寫入的內容。移除時不會變更任何檔案，只會恢復使用你自己的那一份。`,
  }),
  wasDeclined: { en: 'You chose to keep this out of the repository.', zh: '你選擇不把這一項寫入專案。' },

  wrote: (path: string) => ({ en: `Wrote ${path}. Nothing is committed.`, zh: `已寫入 ${path}，尚未提交。` }),
  declined: { en: 'It stays in use, and will not be offered again.', zh: '這一項會繼續使用，不會再建議寫入。' },
  tookBack: (path: string) => ({ en: `Taken out of ${path}.`, zh: `已從 ${path} 移除。` }),
  backInUse: { en: 'Your own copy is back in use. No file changed.', zh: '已恢復使用你自己的那一份，沒有變更檔案。' },
  reoffered: { en: 'It can be offered again.', zh: '這一項可以再次建議寫入。' },

  changedMeanwhile: (path: string) => ({
    en: `Nothing was written: ${path} or the item changed meanwhile. Read the new diff and say yes again.`,
    zh: `沒有寫入：${path} 或這個項目剛剛有變動。請看過新的差異後再按一次。`,
  }),
  editedSince: (path: string) => ({
    en: `The text in ${path} was edited since, so it stays. Remove it by hand, then take the item out in its own tab.`,
    zh: `${path} 裡的內容後來被修改過，因此予以保留。請手動刪除，再到它所屬的分頁移除這一項。`,
  }),
  outside: (path: string) => ({
    en: `${path} is behind a link that is broken or leaves the working tree. Replace the link to promote this.`,
    zh: `${path} 位於失效或指向工作目錄之外的連結後面。請先換掉該連結。`,
  }),
  usersOwn: (path: string) => ({
    en: `${path} is in your own Claude Code folder, which ctx-claude never edits. Promote from a project's repository.`,
    zh: `${path} 位於你個人的 Claude Code 資料夾，ctx-claude 不會修改它。請改在專案的儲存庫中寫入。`,
  }),
  generated: (path: string) => ({
    en: `A tool generates ${path} and would write over the rule. Add it to that tool's source instead.`,
    zh: `${path} 由工具自動產生，寫入的規則會被覆蓋。請改加到該工具的來源檔。`,
  }),
  noRepository: {
    en: 'Promotion writes to a Git repository, and this folder is in none.',
    zh: '只能寫入 Git 儲存庫，而這個資料夾不在任何儲存庫中。',
  },
  alreadyThere: { en: 'The repository says this already.', zh: '專案中已有相同內容。' },
  gone: { en: 'It has been deleted meanwhile.', zh: '這個項目剛剛已被刪除。' },
  readOnly: (path: string) => ({
    en: `${path} is read-only. Make it writable and try again.`,
    zh: `${path} 是唯讀檔案。請改成可寫入後再試一次。`,
  }),
  badSettings: (path: string) => ({
    en: `${path} is not valid JSON, or its hooks are not as Claude Code expects. Mend it and open this view again.`,
    zh: `${path} 不是有效的 JSON，或其中的 hooks 格式不符合 Claude Code 的要求。請修正後重新開啟這個畫面。`,
  }),
  oldScript: (path: string) => ({
    en: `${path} was written by an older ctx-claude and cannot apply this guard. Take its guards out, then promote them again with this one.`,
    zh: `${path} 是舊版 ctx-claude 寫的，無法套用這條防護。請先把其中的防護移出，再連同這一條重新寫入。`,
  }),
  badScript: (path: string) => ({
    en: `${path} is from another version, or its list of guards is no longer plain data. Restore it or update ctx-claude.`,
    zh: `${path} 來自其他版本，或其中的防護清單已不是單純的資料。請還原該檔案或更新 ctx-claude。`,
  }),
} satisfies MessageGroup;
