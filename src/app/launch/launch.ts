import { isatty } from 'node:tty';
import { errorMessage } from '../../engine/text/errors.ts';
import { openSettings } from '../../supervisor/settings/open.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import { findWorkspace } from '../../supervisor/storage/workspace.ts';
import { launchMessages } from '../messages/launch.ts';
import { type Invocation, startsConversation } from './arguments.ts';
import { claudeEnvironment, scriptsTried } from './environment.ts';
import { findClaude } from './find-claude.ts';
import { runHosted, startChild } from './hosted.ts';

/** Runs Claude Code. A plain run resolves to its exit status; a hosted one ends the process itself. */
export async function launch({ args, overrides }: Invocation): Promise<number | undefined> {
  const { env } = process;
  const workspace = findWorkspace(process.cwd(), env);
  const settings = openSettings({ workspace, overrides, env });
  const tried = scriptsTried(env, args);
  const claude = findClaude(env, tried);
  const isInteractive = isatty(0) && isatty(1) && env.TERM !== 'dumb' && startsConversation(args);
  if (isInteractive && tried.length === 0) {
    const parts = { claude, args, workspace, settings };
    const started = tryToStart(() => startChild(parts));
    if (started) return runHosted(parts, started).then(() => undefined);
  }
  const { runPlain } = await import('./plain.ts');
  return runPlain({ path: claude.path, args, env: claudeEnvironment(env, claude, args, tried) });
}

function tryToStart<Started>(start: () => Started): Started | undefined {
  try {
    return start();
  } catch (error) {
    const [cause = ''] = errorMessage(error).split('\n');
    process.stderr.write(`ctx-claude: ${inUserLanguage(launchMessages.noPty(cause))}\n`);
    return undefined;
  }
}
