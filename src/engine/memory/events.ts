export type MemoryEvent =
  /** The stored entries changed: after a distil, from the review view, or from outside. */
  { type: 'memory/changed' };

export type MemoryEffect = never;
