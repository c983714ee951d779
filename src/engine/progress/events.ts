export type ProgressEvent = never;

export type ProgressEffect = never;
