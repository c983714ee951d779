import { enterAlternateScreen, leaveAlternateScreen, setMode } from '../sequences.ts';

export const mode = {
  mouseButtons: 1000,
  focus: 1004,
  sgrMouse: 1006,
  pixelMouse: 1016,
  paste: 2004,
  synchronized: 2026,
  themeReports: 2031,
} as const;

const mouseTrackingModes = [9, 1000, 1002, 1003];
/** The modes that change what the terminal sends, or the whole of its look. The others only concern the emulator. */
const relayedModes = new Set([1, 5, 12, 66, ...mouseTrackingModes, 1004, 1006, 1007, 1016, 2004, 2027, 2031]);
export const screenModes = [47, 1047, 1049];
/** Terminals bound their stacks too. */
const deepestKeyboardStack = 16;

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
      stack[stack.length - 1] = how === '2' ? flags | value : how === '3' ? flags & ~value : value;
    }
  }
}

/** A view takes the wheel and pastes. The child still hears of focus and the theme behind it. */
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
