import type { Scope } from '../../core/scope.ts';
import type { MessageGroup, Wording } from '../../messages/define.ts';
import type { EntryKind, EntryState, MemoryEntry, MemoryType, PendingChange, WaitReason } from '../entry/entry.ts';

const kindNames: Record<EntryKind | MemoryType, Wording> = {
  memory: { en: 'memory', zh: '記憶' },
  rule: { en: 'rule', zh: '規則' },
  procedure: { en: 'procedure', zh: '流程' },
  user: { en: 'preference', zh: '偏好' },
  feedback: { en: 'correction', zh: '糾正' },
  project: { en: 'fact', zh: '事實' },
  reference: { en: 'pointer', zh: '參考' },
};

const stateNames: Record<EntryState | 'stale', Wording> = {
  active: { en: 'active', zh: '使用中' },
  proposed: { en: 'proposed', zh: '待審' },
  archived: { en: 'archived', zh: '已封存' },
  stale: { en: 'archived for its age', zh: '因過時而封存' },
  deleted: { en: 'deleted', zh: '已刪除' },
};

const waitReasons: Record<WaitReason, Wording> = {
  'no-quote': { en: 'Nothing that you said backs this.', zh: '沒有你的原話可以佐證。' },
  'weak-quote': { en: 'Your words are too few, or about something else.', zh: '你的原話太短，或與此無關。' },
  'outside-text': {
    en: 'It holds a link, a name or a phrase that came from a tool, a paste or the model, not from you.',
    zh: '其中的連結、名稱或語句來自工具、貼上的內容或模型，並非出自你。',
  },
  'like-deleted': { en: 'It resembles one that you deleted.', zh: '它與你刪除過的項目相似。' },
  'users-choice': { en: 'You pinned this entry, or edited it meanwhile.', zh: '你釘選了這個項目，或剛剛編輯過它。' },
  setting: {
    en: 'notes.approval is "all", so everything waits for you.',
    zh: 'notes.approval 設為「all」，所有項目都需要你核准。',
  },
  'not-typed': {
    en: 'This came as /ctx remember, but your keys were not seen typing it here.',
    zh: '這是以 /ctx remember 送來的，但沒有看到你在這裡親手輸入。',
  },
  'all-projects': { en: 'It would change an entry in all your projects.', zh: '這會變更你所有專案共用的項目。' },
  hosted: {
    en: 'A command inside a conversation asked for this, so it may be the model’s doing.',
    zh: '這是對話中的指令提出的，可能出自模型。',
  },
};

const pendingChanges: Record<PendingChange['change'], Wording> = {
  edit: { en: 'This rewording waits for you.', zh: '這項修改正等你核准。' },
  archive: { en: 'Archiving this entry waits for you.', zh: '封存這個項目正等你核准。' },
  widen: {
    en: 'Use this in all your projects? Rejecting leaves it to this one.',
    zh: '要在你所有的專案中使用嗎？拒絕則只留在這個專案。',
  },
  restore: { en: 'Restoring this entry waits for you.', zh: '還原這個項目正等你核准。' },
};

const originNames: Record<MemoryEntry['origin'], Wording> = {
  distilled: { en: 'Learned from a conversation', zh: '從對話中學到' },
  manual: { en: 'Added directly', zh: '直接新增' },
  imported: { en: 'Imported', zh: '匯入' },
};

/** How an entry is described, and what is said of a change to it. */
export const entryMessages = {
  kindName: (kind: EntryKind | MemoryType) => kindNames[kind],
  stateName: (state: EntryState | 'stale') => stateNames[state],
  waitReason: (reason: WaitReason) => waitReasons[reason],
  pendingChange: (change: PendingChange['change']) => pendingChanges[change],
  origin: (origin: MemoryEntry['origin'], updated: string | undefined) => ({
    en: `${originNames[origin].en}${updated ? `; last touched ${updated}` : ''}`,
    zh: `${originNames[origin].zh}${updated ? `；最後異動於 ${updated}` : ''}`,
  }),
  scopeName: (scope: Scope) =>
    scope === 'user' ? { en: 'all projects', zh: '所有專案' } : { en: 'this project', zh: '這個專案' },
  pinnedMark: { en: 'pinned', zh: '已釘選' },
  newMark: { en: 'new', zh: '新' },
  seen: (count: number) => ({ en: `seen ${count} times`, zh: `出現 ${count} 次` }),
  promotedTo: (path: string) => ({ en: `now in ${path}`, zh: `已寫入 ${path}` }),
  evidenceHeading: { en: 'Evidence', zh: '根據' },
  source: (date: string | undefined, conversation: string | undefined) => ({
    en: `${date ?? 'undated'}${conversation ? `, conversation ${conversation}` : ''}`,
    zh: `${date ?? '無日期'}${conversation ? `，對話 ${conversation}` : ''}`,
  }),
  youSaid: (quote: string) => ({ en: `You said: “${quote}”`, zh: `你說：「${quote}」` }),

  added: (title: string) => ({ en: `Added: ${title}`, zh: `已新增：${title}` }),
  approved: (title: string) => ({ en: `Approved: ${title}`, zh: `已核准：${title}` }),
  rejected: (title: string) => ({ en: `Rejected: ${title}`, zh: `已拒絕：${title}` }),
  kept: (title: string) => ({ en: `Kept: ${title}`, zh: `已保留：${title}` }),
  saved: (title: string) => ({ en: `Saved: ${title}`, zh: `已儲存：${title}` }),
  pinned: (title: string) => ({ en: `Pinned: ${title}`, zh: `已釘選：${title}` }),
  unpinned: (title: string) => ({ en: `Unpinned: ${title}`, zh: `已取消釘選：${title}` }),
  archived: (title: string) => ({ en: `Archived: ${title}`, zh: `已封存：${title}` }),
  deleted: (title: string) => ({ en: `Deleted: ${title}`, zh: `已刪除：${title}` }),
  restored: (title: string) => ({ en: `Restored: ${title}`, zh: `已還原：${title}` }),
  movedTo: (scope: Scope, title: string) =>
    scope === 'user'
      ? { en: `Now for all your projects: ${title}`, zh: `已套用到你所有的專案：${title}` }
      : { en: `Now for this project only: ${title}`, zh: `已改為只用於這個專案：${title}` },
  needsTitle: {
    en: 'An entry needs a title on its first line. Nothing was saved.',
    zh: '項目的第一行必須是標題。未儲存任何內容。',
  },
  bodyTooLong: (title: string, limit: number) => ({
    en: `"${title}" is over the limit of ${limit.toLocaleString('en')} characters and was not saved. Split it, or keep it in a file of the project.`,
    zh: `「${title}」超過 ${limit.toLocaleString('en')} 個字元的上限，因此未儲存。請將它拆開，或改放在專案的檔案中。`,
  }),
} satisfies MessageGroup;
