import { storageMessages } from '../../engine/messages/storage.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { openSettings } from '../../supervisor/settings/open.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import { followRenamedProject } from '../../supervisor/storage/renamed.ts';
import { findWorkspace } from '../../supervisor/storage/workspace.ts';
import { appTextFor } from '../messages/table.ts';
import type { CommandContext } from './context.ts';
import { openOutput } from './frame/output.ts';
import { splitOverrides } from './frame/overrides.ts';
import { buildProgram } from './frame/program.ts';
import { UsageExit } from './frame/usage.ts';

/** Runs `ctx-claude ctx …`, given the arguments after `ctx`, and resolves to the exit status. */
export async function runCtx(args: string[]): Promise<number> {
  const { flush, ...output } = openOutput(process.stdout, process.stderr);
  try {
    const { overrides, rest } = splitOverrides(args);
    const workspace = findWorkspace(process.cwd(), process.env);
    const isHosted = Boolean(process.env.CTX_CLAUDE_SOCKET);
    // The conversation that hosts this command still uses the old data folder.
    const oldRoot = isHosted ? undefined : followRenamedProject(workspace);
    const live = openSettings({ workspace, overrides });
    const context: CommandContext = {
      ...output,
      workspace,
      settings: live.current(),
      settingSource: live.source,
      settingProblems: live.problems(),
      overrides,
      text: appTextFor(live.language()),
      isHosted,
    };
    if (oldRoot) output.warn(inUserLanguage(storageMessages.projectMoved(oldRoot)));
    await buildProgram(context).parseAsync(rest.length > 0 ? rest : ['--help'], { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof UsageExit) return error.status;
    output.warn(`ctx-claude: ${errorMessage(error)}`);
    return 1;
  } finally {
    await flush();
  }
}
