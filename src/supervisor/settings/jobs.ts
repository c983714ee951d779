import { basename, dirname } from 'node:path';
import Conf from 'conf';
import type { SettingValue } from '../../engine/settings/table.ts';
import { encodeText } from '../storage/encoding.ts';
import { withLock } from '../storage/lock.ts';
import { writeAtomicSync } from '../storage/write.ts';
import { readStoredSettings, settingsVersion } from './file.ts';

/**
 * Sets entries of a settings file, and removes those given as `undefined`. The others stay as they were written.
 * It is a job because conf is heavy and, on the main thread, takes over the signals as soon as it is imported.
 */
export function writeSettings(path: string, entries: Record<string, SettingValue | undefined>): Promise<void> {
  return withLock(path, () => {
    const configName = basename(path, '.json');
    const store = new SettingsStore({ cwd: dirname(path), configName, accessPropertiesByDotNotation: false });
    for (const [key, value] of Object.entries(entries)) {
      if (value !== undefined) store.set(key, value);
      else if (store.has(key)) store.delete(key);
    }
  });
}

/** conf alone reads only plain UTF-8, knows no format version, and can leave half a file on a full disk. */
class SettingsStore extends Conf {
  override get store(): Record<string, unknown> {
    return Object.assign(Object.create(null), readStoredSettings(this.path).entries);
  }

  override set store(entries: Record<string, unknown>) {
    const { comments, format } = readStoredSettings(this.path);
    const json = JSON.stringify({ version: settingsVersion, ...entries }, undefined, 2);
    // The entries are written anew, so the user's comments are gathered above them.
    writeAtomicSync(this.path, encodeText([...comments, json, ''].join('\n'), format));
  }
}
