import { storageMessages } from '../../engine/messages/storage.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { openSettings } from '../../supervisor/settings/open.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import { followRenamedProject } from '../../supervisor/storage/renamed.ts';
import { findWorkspace } from '../../supervisor/storage/workspace.ts';
import type { Invocation } from '../launch/arguments.ts';
import { appTextFor } from '../messages/table.ts';
import type { CommandContext } from './context.ts';
import { openOutput } from './frame/output.ts';
import { splitOverrides } from './frame/overrides.ts';
import { buildProgram } from './frame/program.ts';
import { UsageExit } from './frame/usage.ts';

/** Runs `ctx-claude ctx …`, given the arguments after `ctx`, and resolves to the exit status or a launch to go on with. */
export async function runCtx(args: string[]): Promise<number | Invocation> {
  const { flush, ...output } = openOutput(process.stdout, process.stderr);
  let next: Invocation | undefined;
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
      launchNext(launch) {
        next = { ...launch, overrides };
      },
    };
    if (oldRoot) output.warn(inUserLanguage(storageMessages.projectMoved(oldRoot)));
    await buildProgram(context).parseAsync(rest.length > 0 ? rest : ['--help'], { from: 'user' });
    return next ?? Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof UsageExit) return error.status;
    output.warn(`ctx-claude: ${errorMessage(error)}`);
    return 1;
  } finally {
    await flush();
    // A conversation has its own way to end when the terminal goes.
    if (next) for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error');
  }
}
