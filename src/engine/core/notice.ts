import { clip, plainLine } from '../text/plain.ts';

export const tones = ['info', 'good', 'warning', 'error'] as const;
export type Tone = (typeof tones)[number];

/** A line of the Activity tab. */
export interface ActivityLine {
  atMs: number;
  tone: Tone;
  text: string;
  /** The feature that it came from. */
  topic?: string;
}

/** A happening that the pane shows too. */
export interface Notice extends ActivityLine {
  /** How many messages the user had sent by then: after another, they have seen it. */
  humanMessages: number;
}

const noticeCharacters = 400;

export function noticeText(text: string): string {
  return clip(plainLine(text), noticeCharacters);
}
