import type { BridgeEndpoint } from '../../supervisor/bridge/endpoint.ts';
import { startSupervisor } from '../../supervisor/session/start.ts';
import type { Host } from '../../supervisor/terminal/types.ts';
import { startUi } from '../ui/start.ts';
import type { HostedParts } from './hosted.ts';

/** Everything beyond the terminal. It is loaded once Claude Code has drawn, so that it does not delay the prompt. */
export function startFeatures({ claude, args, workspace, settings }: HostedParts, host: Host, bridge: BridgeEndpoint) {
  const supervisor = startSupervisor({ host, bridge, workspace, settings, claude: { path: claude.path, args } });
  startUi({ host, supervisor, workspace });
}
