import type { Conversation } from '../../engine/conversation/state.ts';
import type { Event } from '../../engine/core/events.ts';
import type { Text } from '../../engine/messages/table.ts';
import type { Settings } from '../../engine/settings/types.ts';
import type { BridgeClient } from '../bridge/client.ts';
import type { Model } from '../model/types.ts';
import type { Workspace } from '../storage/workspace.ts';
import type { Host } from '../terminal/types.ts';

export interface RunnerContext {
  dispatch(event: Event): void;
  workspace: Workspace;
  bridge: BridgeClient;
  /** Absent when the bridge could not be opened. */
  socketPath?: string;
  model: Model;
  host: Host;
  settings(): Settings;
  conversation(): Conversation;
  text(): Text;
  /** Aborts when the program ends. */
  signal: AbortSignal;
}

/** One handler for each type of effect. Handlers report back with events, and what one throws is shown in the pane. */
export type Runner<Handled extends { type: string }> = {
  [Each in Handled as Each['type']]: (effect: Each) => unknown;
} & {
  /** The last chance before exit, which waits for nothing: only quick, synchronous work. */
  close?(): void;
};
