import { storageMessages } from '../../engine/messages/storage.ts';
import type { BridgeEndpoint } from '../../supervisor/bridge/endpoint.ts';
import { startSupervisor } from '../../supervisor/session/start.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import type { Host } from '../../supervisor/terminal/types.ts';
import { startUi } from '../ui/start.ts';
import { claudeEnvironment } from './environment.ts';
import type { HostedParts } from './hosted.ts';

/** Everything beyond the terminal. It is loaded once Claude Code has drawn, so that it does not delay the prompt. */
export function startFeatures(parts: HostedParts, host: Host, bridge: BridgeEndpoint) {
  const { claude, args, workspace, settings, oldRoot, handoffOf } = parts;
  const env = claudeEnvironment(process.env, claude, ['--version']);
  const supervisor = startSupervisor({ host, bridge, workspace, settings, claude: { path: claude.path, args, env } });
  if (handoffOf) supervisor.dispatch({ type: 'resume/handoff-picked', sessionId: handoffOf });
  startUi({ host, supervisor, workspace });
  if (oldRoot)
    supervisor.dispatch({ type: 'noticed', tone: 'info', text: inUserLanguage(storageMessages.projectMoved(oldRoot)) });
}
