import type { Scope } from '../../engine/core/scope.ts';
import { storedForm } from '../../engine/settings/table.ts';
import type { SettingKey, Settings } from '../../engine/settings/types.ts';
import { offload } from '../jobs/offload.ts';
import type { Workspace } from '../storage/workspace.ts';
import { settingsPath } from './file.ts';

/** A key given as `undefined` is unset. Running conversations see the change through their watch on the file. */
export function storeSettings(workspace: Workspace, scope: Scope, values: Partial<Settings>): Promise<void> {
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    value === undefined ? undefined : storedForm(key as SettingKey, value),
  ]);
  return offload('settings', 'writeSettings', settingsPath(workspace, scope), Object.fromEntries(entries));
}

/** Removes an entry that is no setting of ours. */
export function removeStoredEntry(workspace: Workspace, scope: Scope, name: string): Promise<void> {
  return offload('settings', 'writeSettings', settingsPath(workspace, scope), { [name]: undefined });
}
