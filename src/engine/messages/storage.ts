import type { MessageGroup, Wording } from './define.ts';

export const storageMessages = {
  unreadable: (path: string, cause: Wording) => ({
    en: `Cannot read ${path}: ${cause.en}`,
    zh: `無法讀取 ${path}：${cause.zh}`,
  }),
  unwritable: (path: string, cause: Wording) => ({
    en: `Cannot write ${path}: ${cause.en}`,
    zh: `無法寫入 ${path}：${cause.zh}`,
  }),
  diskFull: { en: 'the disk is full. Free some space and try again.', zh: '磁碟已滿。請釋出空間後再試一次。' },
  diskReadOnly: {
    en: 'the disk is read-only. Set CTX_CLAUDE_HOME to a writable folder.',
    zh: '磁碟是唯讀的。請將 CTX_CLAUDE_HOME 設為可寫入的資料夾。',
  },
  noPermission: {
    en: 'permission denied. Check the owner and mode of the file and its folder.',
    zh: '沒有權限。請檢查檔案及其資料夾的擁有者與權限。',
  },
  fileInPath: {
    en: 'a file stands where a folder should be. Move it away.',
    zh: '路徑中應是資料夾的位置卻是檔案。請將它移開。',
  },
  notAFile: {
    en: 'it is not an ordinary file. Check the path, or move it away.',
    zh: '它不是一般檔案。請檢查路徑，或將它移開。',
  },
  otherCause: (detail: string) => ({
    en: `${detail}. Run "ctx-claude ctx doctor".`,
    zh: `${detail}。請執行「ctx-claude ctx doctor」。`,
  }),
  tooLarge: (path: string, maxBytes: number) => ({
    en: `${path} is over the limit of ${formatBytes(maxBytes)}. Shorten it, or move it away.`,
    zh: `${path} 超過 ${formatBytes(maxBytes)} 的上限。請縮短內容，或將它移開。`,
  }),
  wouldBeTooLarge: (path: string, maxBytes: number) => ({
    en: `The change would take ${path} over the limit of ${formatBytes(maxBytes)}. Remove some entries first.`,
    zh: `這項變更會使 ${path} 超過 ${formatBytes(maxBytes)} 的上限。請先移除部分項目。`,
  }),
  notText: (path: string) => ({
    en: `${path} is not UTF-8 or UTF-16 text. Save it as UTF-8.`,
    zh: `${path} 不是 UTF-8 或 UTF-16 文字檔。請以 UTF-8 重新儲存。`,
  }),
  corrupt: (path: string, cause: Wording) => ({
    en: `${path} is damaged: ${cause.en}. It was left as it is. Mend it, or move it away to start afresh.`,
    zh: `${path} 已損毀：${cause.zh}。檔案保持原樣。請修正它，或將它移開以重新開始。`,
  }),
  badJson: (line: number | undefined) => ({
    en: line ? `not valid JSON at line ${line}` : 'not valid JSON',
    zh: line ? `第 ${line} 行不是有效的 JSON` : '不是有效的 JSON',
  }),
  notAnObject: { en: 'it must hold one JSON object', zh: '內容必須是一個 JSON 物件' },
  badField: (field: string) => ({
    en: field ? `"${field}" is missing or wrong` : 'its content is not what was expected',
    zh: field ? `「${field}」缺少或有誤` : '內容不符合預期',
  }),
  projectMoved: (oldRoot: string) => ({
    en: `This project was at ${oldRoot}. Its memories, guards and settings have come along.`,
    zh: `這個專案原本位於 ${oldRoot}。它的記憶、防護與設定已一併帶過來。`,
  }),
  newer: (path: string, found: number, known: number) => ({
    en: `${path} was written by a newer ctx-claude (format ${found}; this one reads ${known}). It was left as it is. Update ctx-claude.`,
    zh: `${path} 由較新版的 ctx-claude 寫入（格式 ${found}，此版本只支援到 ${known}）。檔案保持原樣。請更新 ctx-claude。`,
  }),
  locked: (path: string) => ({
    en: `Another ctx-claude is still writing ${path}. Try again; if none is running, remove ${path}.lock.`,
    zh: `另一個 ctx-claude 仍在寫入 ${path}。請再試一次；若沒有其他程式在執行，請移除 ${path}.lock。`,
  }),
  workerStopped: (detail: string) => ({
    en: `Background work stopped unexpectedly (${detail}). Try again; if it recurs, run "ctx-claude ctx doctor".`,
    zh: `背景工作意外中止（${detail}）。請再試一次；若持續發生，請執行「ctx-claude ctx doctor」。`,
  }),
} satisfies MessageGroup;

function formatBytes(bytes: number): string {
  const [size, unit] = bytes >= 2 ** 20 ? [bytes / 2 ** 20, 'MiB'] : [bytes / 1024, 'KiB'];
  return `${Number(size.toFixed(1))} ${unit}`;
}
