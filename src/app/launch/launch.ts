import { isatty } from 'node:tty';
import type { Wording } from '../../engine/messages/define.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { isAnyGuardOn } from '../../supervisor/guards/path.ts';
import { fileThatSets, readManagedSettings } from '../../supervisor/settings/managed.ts';
import { openSettings } from '../../supervisor/settings/open.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import { followRenamedProject } from '../../supervisor/storage/renamed.ts';
import { findWorkspace } from '../../supervisor/storage/workspace.ts';
import { launchMessages } from '../messages/launch.ts';
import { type Invocation, isPrintMode, possibleSubcommand, startsConversation } from './arguments.ts';
import { claudeEnvironment, scriptsTried } from './environment.ts';
import { type FoundClaude, findClaude } from './find-claude.ts';
import { runHosted, startChild } from './hosted.ts';

/** Runs Claude Code. A plain run resolves to its exit status; a hosted one ends the process itself. */
export async function launch({ args, overrides, handoffOf }: Invocation): Promise<number | undefined> {
  const { env } = process;
  const workspace = findWorkspace(process.cwd(), env);
  const oldRoot = followRenamedProject(workspace);
  const settings = openSettings({ workspace, overrides, env });
  const tried = scriptsTried(env, args);
  const claude = findClaude(env, tried);
  const plainEnv = claudeEnvironment(env, claude, args, tried);
  const isInteractive = isatty(0) && isatty(1) && env.TERM !== 'dumb' && startsConversation(args);
  const forbiddenIn = isInteractive && fileThatSets(readManagedSettings(env), 'disableSideloadFlags');
  if (isInteractive && process.platform === 'win32') warn(launchMessages.useWsl);
  else if (forbiddenIn) warn(launchMessages.sideloadForbidden(forbiddenIn));
  else if (isInteractive && tried.length === 0 && !(await namesSubcommand(claude, args, plainEnv))) {
    const parts = { claude, args, workspace, settings, handoffOf, oldRoot };
    const started = tryToStart(() => startChild(parts));
    if (started) return runHosted(parts, started).then(() => undefined);
  }
  if (isPrintMode(args) && tried.length === 0 && isAnyGuardOn(workspace)) warn(launchMessages.guardsUnderPrint);
  const { runPlain } = await import('./plain.ts');
  return runPlain({ path: claude.path, args, env: plainEnv });
}

/** A wrapper script is not asked, since running it twice could do anything twice. */
async function namesSubcommand(claude: FoundClaude, args: string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  const word = possibleSubcommand(args);
  if (word === undefined || claude.isScript) return false;
  const { isSubcommand } = await import('./subcommand.ts');
  return isSubcommand(claude.path, word, env);
}

function tryToStart<Started>(start: () => Started): Started | undefined {
  try {
    return start();
  } catch (error) {
    const [cause = ''] = errorMessage(error).split('\n');
    warn(launchMessages.noPty(cause));
    return undefined;
  }
}

function warn(message: Wording): void {
  process.stderr.write(`ctx-claude: ${inUserLanguage(message)}\n`);
}
