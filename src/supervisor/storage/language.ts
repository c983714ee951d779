import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { type Language, translate, type Wording } from '../../engine/messages/define.ts';

// Errors are thrown far from the settings, and on any thread. Workers inherit this cell, so all threads agree.
const cellName = 'ctx-claude:language';
const cell = (getEnvironmentData(cellName) as Uint8Array | undefined) ?? new Uint8Array(new SharedArrayBuffer(1));
setEnvironmentData(cellName, cell);

/** The language that the open settings chose. */
export function userLanguage(): Language {
  return cell[0] === 1 ? 'zh-TW' : 'en';
}

export function setUserLanguage(language: Language): void {
  cell[0] = language === 'zh-TW' ? 1 : 0;
}

/** For code that has no snapshot to take the language from, such as a store that throws. */
export function inUserLanguage(wording: Wording): string {
  return translate(wording, userLanguage());
}
