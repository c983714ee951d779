export type NudgesEvent = never;

export type NudgesEffect = never;
