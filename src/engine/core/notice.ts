export type Tone = 'info' | 'good' | 'warning' | 'error';

export interface Notice {
  atMs: number;
  tone: Tone;
  text: string;
}
