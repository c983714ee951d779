import { storedForm } from '../../engine/settings/table.ts';
import type { SettingKey, Settings } from '../../engine/settings/types.ts';
import type { Workspace } from '../storage/workspace.ts';
import { type Scope, settingsPath } from './file.ts';

/** A key given as `undefined` is unset. Running conversations see the change through their watch on the file. */
export async function storeSettings(workspace: Workspace, scope: Scope, values: Partial<Settings>): Promise<void> {
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    value === undefined ? undefined : storedForm(key as SettingKey, value),
  ]);
  const { writeSettings } = await import('./jobs.ts');
  await writeSettings(settingsPath(workspace, scope), Object.fromEntries(entries));
}
