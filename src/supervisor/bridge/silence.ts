import type { BridgeOffReason } from '../../engine/conversation/state.ts';
import { isTooOld } from '../../engine/conversation/version.ts';
import type { RunnerContext } from '../session/runner.ts';
import type { Command } from '../terminal/child/shim.ts';
import { claudeVersion } from './claude-version.ts';
import type { BridgeEndpoint } from './endpoint.ts';

/** The bridge says hello within a moment of Claude Code's first frame. A later hello still switches everything on. */
const helloMs = 4000;

/** Says why the features are off when the bridge cannot load, or has not. */
export function explainSilence(
  { conversation, dispatch, signal }: RunnerContext,
  bridge: BridgeEndpoint,
  claude: Command,
): void {
  const isWaiting = () => conversation().bridge.state === 'waiting';
  const off = (reason: BridgeOffReason, detail?: string) => {
    if (isWaiting()) dispatch({ type: 'bridge-off', reason, detail });
  };
  if (bridge.failure !== undefined) off('failed', bridge.failure);
  if (claude.args.includes('--safe-mode')) off('safe-mode');
  if (claude.args.includes('--bare')) off('bare');

  // Asking for the version starts another process, so it is done only when something is wrong.
  setTimeout(async () => {
    if (!isWaiting()) return;
    const version = await claudeVersion(claude.path, claude.env, signal);
    if (version && isTooOld(version)) off('too-old', version);
    else off('silent');
  }, helloMs).unref();
}
