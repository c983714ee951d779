import { enterAlternateScreen, leaveAlternateScreen, setMode } from '../sequences.ts';

export const mode = {
  applicationCursorKeys: 1,
  reverseVideo: 5,
  mousePresses: 9,
  cursorBlink: 12,
  oldAlternateScreen: 47,
  applicationKeypad: 66,
  sideMargins: 69,
  mouseButtons: 1000,
  mouseDrags: 1002,
  mouseMoves: 1003,
  focus: 1004,
  sgrMouse: 1006,
  wheelAsArrows: 1007,
  pixelMouse: 1016,
  alternateScreen: 1047,
  alternateScreenAndCursor: 1049,
  paste: 2004,
  synchronized: 2026,
  graphemeClusters: 2027,
  themeReports: 2031,
  resizeReports: 2048,
} as const;

const mouseTrackingModes: number[] = [mode.mousePresses, mode.mouseButtons, mode.mouseDrags, mode.mouseMoves];
/** The modes that change what the terminal sends, or the whole of its look. The others only concern the emulator. */
const relayedModes = new Set([
  ...mouseTrackingModes,
  ...[mode.sgrMouse, mode.pixelMouse, mode.wheelAsArrows],
  ...[mode.applicationCursorKeys, mode.applicationKeypad, mode.paste, mode.focus, mode.themeReports],
  ...[mode.reverseVideo, mode.cursorBlink, mode.graphemeClusters],
]);
export const screenModes: number[] = [mode.oldAlternateScreen, mode.alternateScreen, mode.alternateScreenAndCursor];
/** A program that only ever pushes keyboard flags must not grow our stack without end. */
const deepestKeyboardStack = 16;

/** The second parameter of the kitty protocol's `CSI = FLAGS ; HOW u`. Any other replaces the flags. */
const addFlags = '2';
const removeFlags = '3';

const settingKinds = [
  { pattern: /^\x1b\[>4[;mn]/, off: /^\x1b\[>4(?:;0?)?[mn]$/, undo: '\x1b[>4m' },
  { pattern: /^\x1b[=>]$/, off: /^\x1b>$/, undo: '\x1b>' },
  { pattern: / q$/, off: /^\x1b\[0? q$/, undo: '\x1b[0 q' },
];

export const isRelayedMode = (number: number) => relayedModes.has(number);

/** What a program has switched on in the terminal, so that it can be undone and done again. */
export class Modes {
  isAlternate = false;
  private readonly privateModes = new Set<number>();
  /** The sequence in force, by the sequence that undoes it. */
  private readonly settings = new Map<string, string>();
  /** The kitty keyboard protocol keeps a stack of flags for each screen. The first entry was not pushed. */
  private readonly keyboard = { main: [0], alternate: [0] };

  has(number: number): boolean {
    return this.privateModes.has(number);
  }

  set(number: number, isOn: boolean): void {
    // The latest tracking mode wins, so the order is kept; switching any of them off ends tracking.
    const ended = !isOn && mouseTrackingModes.includes(number) ? mouseTrackingModes : [number];
    for (const other of ended) this.privateModes.delete(other);
    if (isOn) this.privateModes.add(number);
  }

  noteSetting(bytes: string): void {
    const kitty = /^\x1b\[([<=>])(\d*)(?:;(\d*))?u$/.exec(bytes);
    if (kitty) this.noteKeyboard(kitty[1], Number(kitty[2]), kitty[3]);
    const kind = settingKinds.find(({ pattern }) => pattern.test(bytes));
    if (kind?.off.test(bytes)) this.settings.delete(kind.undo);
    else if (kind) this.settings.set(kind.undo, bytes);
  }

  /** Takes a terminal in its usual state to this one. */
  apply(): string {
    const push = ([first, ...pushed]: number[]) =>
      (first ? `\x1b[=${first}u` : '') + pushed.map((flags) => `\x1b[>${flags}u`).join('');
    return [
      push(this.keyboard.main),
      this.isAlternate ? enterAlternateScreen + push(this.keyboard.alternate) : '',
      ...[...this.privateModes].map((number) => setMode(number, true)),
      ...this.settings.values(),
    ].join('');
  }

  undo(): string {
    return [
      ...[...this.privateModes].map((number) => setMode(number, false)),
      ...this.settings.keys(),
      this.undoAlternate(),
      popKeyboard(this.keyboard.main),
    ].join('');
  }

  /** The alternate screen's keyboard flags would otherwise wait there for the next program. */
  undoAlternate(): string {
    return this.isAlternate ? popKeyboard(this.keyboard.alternate) + leaveAlternateScreen : '';
  }

  private noteKeyboard(operation: string | undefined, value: number, how: string | undefined): void {
    const stack = this.isAlternate ? this.keyboard.alternate : this.keyboard.main;
    const flags = stack.at(-1) ?? 0;
    if (operation === '>') {
      if (stack.push(value) > deepestKeyboardStack) stack.splice(1, 1);
    } else if (operation === '<') {
      stack.length = Math.max(0, stack.length - (value || 1));
      if (stack.length === 0) stack.push(0);
    } else {
      stack[stack.length - 1] = how === addFlags ? flags | value : how === removeFlags ? flags & ~value : value;
    }
  }
}

/** A view needs wheel and paste reports. Focus and theme reports stay as the child set them, and still reach it. */
export function viewModes(child: Modes): Modes {
  const modes = new Modes();
  modes.isAlternate = true;
  for (const number of [mode.mouseButtons, mode.sgrMouse, mode.paste]) modes.set(number, true);
  for (const number of [mode.focus, mode.themeReports]) modes.set(number, child.has(number));
  return modes;
}

function popKeyboard([first, ...pushed]: number[]): string {
  return '\x1b[<u'.repeat(pushed.length) + (first ? '\x1b[=0u' : '');
}
