export type MemoryEvent = never;

export type MemoryEffect = never;
