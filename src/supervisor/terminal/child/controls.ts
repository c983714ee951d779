import { mode } from './modes.ts';

/** What a control from the child asks for, and so where it goes. */
export type Control =
  /** For the emulator alone. */
  | { kind: 'draw' }
  | { kind: 'clear-screen' }
  | { kind: 'clear-scrollback' }
  | { kind: 'reset'; isFull: boolean }
  | { kind: 'modes'; modes: number[]; isOn: boolean }
  /** The keyboard protocols, the keypad and the cursor's shape. */
  | { kind: 'setting' }
  /** For the real terminal to answer. */
  | { kind: 'query' }
  /** About the child's own area, which the real terminal would answer wrongly. */
  | { kind: 'cursor-query'; isPrivate: boolean }
  | { kind: 'size-query' }
  | { kind: 'unsupported-mode-query'; mode: number }
  /** A title, bell, notification, progress report or clipboard write. */
  | { kind: 'notice' }
  /** The sequence is broken, or draws something that the emulator cannot hold, such as an image. */
  | { kind: 'unsupported' };

/** Side margins and in-band resize reports describe the whole terminal; the emulator has neither. */
const unsupportedModes: number[] = [mode.sideMargins, mode.resizeReports];

const patterns: [RegExp, Control][] = [
  [/^\x07$/, { kind: 'notice' }],
  [/^\x1bc$/, { kind: 'reset', isFull: true }],
  [/^\x1b\[!p$/, { kind: 'reset', isFull: false }],
  [/^\x1b\[2J$/, { kind: 'clear-screen' }],
  [/^\x1b\[3J$/, { kind: 'clear-scrollback' }],
  [/^\x1b\[6n$/, { kind: 'cursor-query', isPrivate: false }],
  [/^\x1b\[\?6n$/, { kind: 'cursor-query', isPrivate: true }],
  [/^\x1b\[18t$/, { kind: 'size-query' }],
  [/^\x1b(?:[=>]|\[(?:[<=>][\d;]*u|>[\d;]*[mn]|\d* q))$/, { kind: 'setting' }],
  [/^\x1b\[(?:[>=]?0?c|>0?q|\?u|\??\d+\$p|\??[\d;]+n|\?\d+m|(?:1[13-69]|2[01])(?:;\d)?t)$/, { kind: 'query' }],
  [/^\x1b\[2[23][\d;]*t$/, { kind: 'notice' }],
  [/^\x1b[[=>]/, { kind: 'draw' }],
  [/^\x1b(?:Ptmux;\x1b\x1b)?(?:[_^X]|P[\d;]*q|\](?:66;|133;|1337;(?:Multipart)?File))/, { kind: 'unsupported' }],
  [/^\x1b(?:\](?![012];)[^\x07\x1b]*;\?(?:\x07|\x1b\\)|P[$+]q[^\x1b]*\x1b\\)$/, { kind: 'query' }],
  [/(?:\x07|\x1b\\)$/, { kind: 'notice' }],
];

export function classifyControl(bytes: string): Control {
  const modes = /^\x1b\[\?([\d;]+)([hl])$/.exec(bytes);
  if (modes) return { kind: 'modes', modes: (modes[1] ?? '').split(';').map(Number), isOn: modes[2] === 'h' };
  const asked = Number(/^\x1b\[\?(\d+)\$p$/.exec(bytes)?.[1]);
  if (unsupportedModes.includes(asked)) return { kind: 'unsupported-mode-query', mode: asked };
  return patterns.find(([pattern]) => pattern.test(bytes))?.[1] ?? { kind: 'unsupported' };
}
