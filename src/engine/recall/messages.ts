import { counted, type MessageGroup, type Wording } from '../messages/define.ts';
import type { Role } from './said.ts';

const roles: Record<Role, Wording> = {
  user: { en: 'user', zh: '使用者' },
  assistant: { en: 'Claude', zh: 'Claude' },
  tool: { en: 'tool output', zh: '工具輸出' },
  notice: { en: 'notice', zh: '通知' },
  summary: { en: 'summary', zh: '摘要' },
};

/** The model reads the English side of those that frame a hit. */
export const recallMessages = {
  role: (role: Role) => roles[role],
  toolInput: (tool: string) => ({ en: `input to ${tool}`, zh: `給 ${tool} 的輸入` }),
  toolOutput: (tool: string) => ({ en: `tool output of ${tool}`, zh: `${tool} 的工具輸出` }),
  answering: { en: 'answering', zh: '回答' },
  nextPrompt: (prompt: string) => ({ en: `user, in answer: ${prompt}`, zh: `使用者接著說：${prompt}` }),
  inSubagent: { en: 'in a subagent', zh: '在子代理中' },
  part: (part: number) => ({ en: `part ${part}`, zh: `第 ${part} 段` }),
  failed: { en: 'FAILED', zh: '失敗' },
  rewound: { en: 'rewound', zh: '已回溯' },
  lacks: (word: string) => ({ en: `without "${word}"`, zh: `不含「${word}」` }),

  withNearMisses: (hits: number, nearMisses: number) => ({
    en: `${counted(hits, 'hit')}, and ${nearMisses} with all but one word`,
    zh: `${hits} 筆結果，另有 ${nearMisses} 筆缺少一個詞`,
  }),
  hits: (count: number, hasMore: boolean) => ({
    en: hasMore ? `The best ${count} hits. More words narrow the search.` : counted(count, 'hit'),
    zh: hasMore ? `最相符的 ${count} 筆。多加幾個詞可縮小範圍。` : `${count} 筆結果`,
  }),
  noHits: {
    en: 'Nothing holds all of these words. Try fewer, or others.',
    zh: '沒有內容包含全部的詞。請減少或換用別的詞。',
  },
  page: (page: number, pages: number) => ({ en: `Page ${page} of ${pages}`, zh: `第 ${page} 頁，共 ${pages} 頁` }),
  nextPage: (address: string) => ({ en: `The next page is at ${address}`, zh: `下一頁在 ${address}` }),
  badRows: (count: number) => ({
    en: `Skipped ${counted(count, 'transcript row')}: cut off, damaged, over 16 MB or in an unknown form.`,
    zh: `略過了 ${count} 列對話紀錄：不完整、已損毀、超過 16 MB 或格式不明。`,
  }),
  unreadFiles: (count: number) => ({
    en: `Skipped ${counted(count, 'file')} that could not be read.`,
    zh: `略過了 ${count} 個無法讀取的檔案。`,
  }),
  deletedTranscripts: (count: number) => ({
    en: `Claude Code has deleted ${counted(count, 'transcript')} (see its cleanupPeriodDays). Any stored handoffs stand in.`,
    zh: `Claude Code 已刪除 ${count} 份對話紀錄（見其 cleanupPeriodDays 設定），改用已儲存的交接（若有）。`,
  }),

  badQuery: (words: number, characters: number) => ({
    en: `A search takes 1 to ${words} words, in at most ${characters} characters.`,
    zh: `搜尋需要 1 到 ${words} 個詞，且不超過 ${characters} 個字元。`,
  }),
  badAddress: {
    en: 'That is not an address. Copy one from a hit, or give the id of a conversation.',
    zh: '這不是位址。請從搜尋結果複製一個，或提供對話的 id。',
  },
  unknownAddress: (address: string) => ({
    en: `Nothing is at ${address} in the conversations that can be read from here. Search again for a current address.`,
    zh: `在這裡可讀取的對話中，${address} 沒有內容。請重新搜尋以取得目前的位址。`,
  }),
  ambiguousAddress: (address: string) => ({
    en: `Several conversations start with ${address}. Give more of the id.`,
    zh: `有多個對話以 ${address} 開頭。請提供更完整的 id。`,
  }),
  noSuchPage: (pages: number) => ({ en: `It has only ${counted(pages, 'page')}.`, zh: `它只有 ${pages} 頁。` }),
  tooLarge: (megabytes: number) => ({
    en: `That result is over ${megabytes} MB. Search it instead.`,
    zh: `這份結果超過 ${megabytes} MB，請改用搜尋。`,
  }),
} satisfies MessageGroup;
