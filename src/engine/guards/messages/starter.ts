import type { Scope } from '../../core/scope.ts';
import type { MessageGroup } from '../../messages/define.ts';
import { scopeWords } from './status.ts';

/** `ctx guard starter`, and the set in the review view. */
export const starterMessages = {
  aboutStarter: {
    en: 'Propose ready guards against destructive git commands, recursive deletion outside the project and dropping a database',
    zh: '提出一組現成的防護，針對破壞性的 git 指令、在專案之外遞迴刪除，以及刪除資料庫',
  },
  onOption: { en: 'turn them on as well', zh: '同時啟用' },
  starterStanding: (on: number, count: number, scope: Scope) => ({
    en: `${on} of the ${count} starter guards are on for ${scopeWords[scope].en}.`,
    zh: `${count} 條入門防護中，已有 ${on} 條在${scopeWords[scope].zh}啟用。`,
  }),
  restApproveWith: (command: string) => ({
    en: `To turn them all on: ctx-claude ctx guard ${command}`,
    zh: `全部啟用：ctx-claude ctx guard ${command}`,
  }),
  restInInbox: (key: string) => ({
    en: `The others do nothing until the user approves them in the Inbox (${key}).`,
    zh: `其餘的要等使用者在收件匣核准（${key}）後才會生效。`,
  }),
  starterBadge: { en: 'offer', zh: '建議' },
  starterTitle: (count: number) => ({ en: `${count} starter guards`, zh: `${count} 條入門防護` }),
  starterAbout: {
    en: 'Ready guards against destructive git commands, recursive deletion outside the project and dropping a database. One key turns them all on, and each can be changed afterwards.',
    zh: '現成的防護，針對破壞性的 git 指令、在專案之外遞迴刪除，以及刪除資料庫。按一個鍵即可全部啟用，之後每一條都能個別調整。',
  },
  starterOnKey: (scope: Scope) => ({ en: `on for ${scopeWords[scope].en}`, zh: `在${scopeWords[scope].zh}啟用` }),
  starterOn: (scope: Scope) => ({
    en: `The starter guards are on for ${scopeWords[scope].en}.`,
    zh: `入門防護已在${scopeWords[scope].zh}啟用。`,
  }),
  starterDeclined: {
    en: 'No starter guard was turned on. To get them later: ctx-claude ctx guard starter',
    zh: '沒有啟用入門防護。之後需要時可執行：ctx-claude ctx guard starter',
  },
} satisfies MessageGroup;
