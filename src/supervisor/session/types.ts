import type { OpenableView } from '../../engine/core/effects.ts';
import type { Event } from '../../engine/core/events.ts';
import type { Snapshot } from '../../engine/core/snapshot.ts';

export interface SupervisorEvents {
  /** Only when something in it changed. */
  snapshot: [snapshot: Snapshot];
  'open-view': [view: OpenableView | undefined];
  'toggle-layout': [];
}

/** The running supervisor, as the app sees it. */
export interface Supervisor {
  on<Name extends keyof SupervisorEvents>(name: Name, listener: (...values: SupervisorEvents[Name]) => void): unknown;
  snapshot(): Snapshot;
  dispatch(event: Event): void;
}
