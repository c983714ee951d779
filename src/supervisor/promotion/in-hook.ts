import { join } from 'node:path';
import { definitionOf, guardsIn, type ListedGuard, scriptPath } from '../../engine/promotion/hook-script.ts';
import { settingsPath } from '../../engine/promotion/hook-settings.ts';
import { readText } from '../storage/read.ts';
import type { Workspace } from '../storage/workspace.ts';

/** Those of the guards that the project's hook applies in this conversation. Claude Code looks for it in its own directory. */
export async function guardsInHook<Guard extends ListedGuard>({ cwd }: Workspace, guards: Guard[]): Promise<Guard[]> {
  const read = async (path: string) => (await readText(join(cwd, path)).catch(() => undefined))?.text ?? '';
  const isRegistered = (await read(settingsPath)).includes(scriptPath);
  const listed = (isRegistered && guardsIn(await read(scriptPath))) || [];
  return guards.filter((guard) => listed.some((each) => definitionOf(each) === definitionOf(guard)));
}
