import type { MessageGroup, Wording } from '../../messages/define.ts';
import type { EntryFault } from '../entry/entry-file.ts';

export const fileMessages = {
  entryFault: (problem: EntryFault): Wording => {
    switch (problem.fault) {
      case 'syntax':
        return { en: `not valid YAML at line ${problem.line}`, zh: `第 ${problem.line} 行不是有效的 YAML` };
      case 'value':
        return { en: `"${problem.field}" has a value that it cannot take`, zh: `「${problem.field}」的值無效` };
      case 'no-title':
        return { en: 'no "# Title" line follows the front matter', zh: '檔頭之後缺少「# 標題」這一行' };
      default:
        return {
          en: 'it must start with front matter between two "---" lines',
          zh: '開頭必須是以兩行「---」包住的檔頭',
        };
    }
  },
  changedMeanwhile: (title: string) => ({
    en: `"${title}" changed in the meantime and was left as it is. Look at it and try again.`,
    zh: `「${title}」剛剛有變動，因此保持原樣。請查看後再試一次。`,
  }),
  titleTaken: (id: string, title: string) => ({
    en: `Entry ${id} already has the title "${title}". Edit or restore that one.`,
    zh: `項目 ${id} 的標題已經是「${title}」。請改為編輯或還原該項目。`,
  }),
  noSuchEntry: (id: string) => ({
    en: `There is no entry "${id}". "ctx-claude ctx memory list --all" shows the ids.`,
    zh: `找不到項目「${id}」。執行「ctx-claude ctx memory list --all」可查看編號。`,
  }),
} satisfies MessageGroup;
