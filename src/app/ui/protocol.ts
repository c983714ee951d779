import type { Event } from '../../engine/core/events.ts';
import type { Snapshot } from '../../engine/core/snapshot.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';
import type { Key, Layout } from '../../supervisor/terminal/types.ts';
import type { ViewName } from '../review/tabs.ts';

/** All that the main thread knows and the worker draws from. */
export interface Scene {
  workspace: Workspace;
  snapshot: Snapshot;
  layout: Layout;
  isPrefixDown: boolean;
  isFirstLaunch: boolean;
}

/** `content` is absent when nothing was changed. */
export interface EditResult {
  content?: string;
  problem?: string;
}

/** Each opening of a view has its own `viewId`, so that a late frame cannot bring a closed one back. */
export type ToWorker =
  | { type: 'scene'; changes: Partial<Scene> }
  | { type: 'open-view'; viewId: number; view: ViewName | undefined }
  | { type: 'close-view' }
  /** `isBlind`: typed without the view in sight. */
  | { type: 'key'; key: Key; isBlind: boolean }
  | { type: 'edited'; result: EditResult };

export type FromWorker =
  | { type: 'panel'; frame: string }
  | { type: 'view'; viewId: number; frame: string }
  | { type: 'view-closed'; viewId: number }
  /** No view is open, and every command that one started has finished. */
  | { type: 'settled'; viewId: number; heapMb: number }
  | { type: 'dispatch'; event: Event }
  | { type: 'edit'; content: string; fileName: string };
