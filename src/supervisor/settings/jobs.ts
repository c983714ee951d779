import { storedEntries } from '../../engine/settings/stored.ts';
import type { SettingValue } from '../../engine/settings/table.ts';
import { appendTo, hasMember, removeAt, replaceAt } from '../../engine/text/json-edit.ts';
import { encodeText } from '../storage/encoding.ts';
import { parseHandWritten } from '../storage/json.ts';
import { withLock } from '../storage/lock.ts';
import { writeAtomicSync } from '../storage/write.ts';
import { readSettingsText, settingsVersion } from './file.ts';

/** Sets entries of a settings file, and removes those given as `undefined`. All else stays as it was written. */
export function writeSettings(path: string, entries: Record<string, SettingValue | undefined>): Promise<void> {
  return withLock(path, () => {
    const { text, format } = readSettingsText(path);
    let edited = text;
    for (const [name, value] of Object.entries(entries)) edited = withEntry(path, edited, name, value);
    if (edited !== text) writeAtomicSync(path, encodeText(edited, format));
  });
}

function withEntry(path: string, text: string, name: string, value: SettingValue | undefined): string {
  const fields = parseHandWritten(path, text, settingsVersion);
  // A setting may stand several times, in different spellings. The last one counts.
  const entry = storedEntries(fields ?? {}).findLast((each) => each.name === name);
  if (entry && value !== undefined) return replaceAt(text, entry.path, value);
  if (entry) return withEntry(path, withVersion(removeAt(text, entry.path)), name, undefined);
  if (value === undefined) return text;
  return appendTo(withVersion(fields ? text : `${text.trimEnd()}\n{}\n`.trimStart()), [], value, name);
}

/** A later release needs the version to know what the entries mean. */
function withVersion(text: string): string {
  return hasMember(text, 'version') ? text : appendTo(text, [], settingsVersion, 'version');
}
