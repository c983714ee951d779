import { join } from 'node:path';
import { errorMessage } from '../../engine/text/errors.ts';
import { openBridge, pluginFoldersEnv } from '../../supervisor/bridge/endpoint.ts';
import { hasAskingGuard } from '../../supervisor/guards/path.ts';
import { debugLog, startDebugLog } from '../../supervisor/log/debug-log.ts';
import type { LiveSettings } from '../../supervisor/settings/open.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import { readUiState } from '../../supervisor/storage/ui-state.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';
import { Child } from '../../supervisor/terminal/child/child.ts';
import { childSize, chooseLayout, terminalSize } from '../../supervisor/terminal/layout.ts';
import { launchMessages } from '../messages/launch.ts';
import { claudeEnvironment } from './environment.ts';
import type { FoundClaude } from './find-claude.ts';
import { rewordHint } from './hint.ts';
import { showNote } from './note.ts';
import { loadPty } from './pty.ts';
import { usesScreenReader } from './screen-reader.ts';
import { tuneV8 } from './v8-settings.ts';

export interface HostedParts {
  claude: FoundClaude;
  args: string[];
  workspace: Workspace;
  settings: LiveSettings;
  /** Where the project stood before it was renamed, if this launch found that out. */
  oldRoot?: string;
  /** As in `Invocation`. */
  handoffOf?: string;
}

/** Does only what must come before the spawn: all else loads while Claude Code does. Throws if there is no pty. */
export function startChild({ claude, args: userArgs, workspace, settings }: HostedParts) {
  const { spawn } = loadPty();
  const isAlwaysPlain = usesScreenReader(userArgs, process.env);
  const { prefersRow } = readUiState(workspace);
  const paneWidth = isAlwaysPlain ? 0 : settings.current()['pane.width'];
  const layout = chooseLayout(terminalSize(process.stdout), { paneWidth, prefersRow });
  const bridge = openBridge(workspace);
  process.on('exit', bridge.close);
  const args = [...bridge.args, ...userArgs];
  const env = {
    ...claudeEnvironment(process.env, claude, args),
    ...bridge.env,
    ...pluginFoldersEnv(userArgs),
    CTX_CLAUDE_ASKS: hasAskingGuard(workspace) ? '1' : '0',
  };
  const child = new Child(spawn, { path: claude.path, args, env }, childSize(layout));
  return { bridge, child, layout, paneWidth, prefersRow, isAlwaysPlain };
}

export async function runHosted(parts: HostedParts, { bridge, ...started }: ReturnType<typeof startChild>) {
  const { TerminalHost } = await import('../../supervisor/terminal/host.ts').catch((error) => {
    // Nobody could see or reach the child.
    started.child.close();
    throw error;
  });
  startDebugLog(parts.workspace);
  const host = new TerminalHost({
    ...started,
    prefix: parts.settings.current()['keys.prefix'],
    rewordHint: (line) => rewordHint(line, bridge.args),
    onFault: logFault,
  });
  // From here on no fault of ours may end the conversation, or print over it.
  process.on('uncaughtException', logFault).removeAllListeners('warning').on('warning', logFault);
  tuneV8(host);
  const keeping = import('./keep-program.ts')
    .then(({ keepProgram }) => keepProgram(join(parts.workspace.userDataDir, 'program')))
    .catch(logFault);
  await Promise.all([keeping, Promise.race([host.firstFrame, bridge.firstContact])]);
  try {
    const { startFeatures } = await import('./features.ts');
    startFeatures(parts, host, bridge);
  } catch (error) {
    logFault(error);
    bridge.close();
    showNote(host, inUserLanguage(launchMessages.featuresOff(errorMessage(error))));
  }
}

function logFault(error: unknown): void {
  debugLog(`fault: ${error instanceof Error ? error.stack : String(error)}`);
}
