import type { Key } from './decode.ts';

export interface Prefix {
  name: string;
  ctrl: boolean;
  alt: boolean;
  /** As the setting is written: `ctrl+\`, `alt+a`, `f9`. */
  setting: string;
  /** As the pane shows it: `^\`, `M-a`, `F9`. */
  label: string;
}

/** Without H, I, J, M and `[`, which many terminals send as Backspace, Tab, Enter and Escape, and C, the way out. */
const controlKeys = /^[abd-gkln-z\\\]^_ ]$/;
/** Without the characters that begin an escape sequence. */
const altKeys = /^[a-z0-9`\-=;',./\\]$/;
const spelledKeys = new Map([
  ['space', ' '],
  ['backslash', '\\'],
  ['\\\\', '\\'],
]);

/** Reads `ctrl+\`, `Ctrl-Q`, `C-a`, `^]`, `alt+a` or `F9`. Gives nothing for a key that not every terminal can send. */
export function parsePrefix(text: string): Prefix | undefined {
  const spelled = text.trim().toLowerCase();
  if (/^f(?:[1-9]|1[0-2])$/.test(spelled)) {
    return { name: spelled, ctrl: false, alt: false, setting: spelled, label: spelled.toUpperCase() };
  }
  const [, control, key = ''] =
    /^(?:(\^|(?:ctrl|control|c)\s*[-+ ])|(?:alt|option|meta|m)\s*[-+ ])\s*(\S+)$/.exec(spelled) ?? [];
  const name = spelledKeys.get(key) ?? key;
  if (!(control ? controlKeys : altKeys).test(name)) return undefined;
  if (!control) return { name, ctrl: false, alt: true, setting: `alt+${name}`, label: `M-${name}` };
  if (name === ' ') return { name, ctrl: true, alt: false, setting: 'ctrl+space', label: '^Space' };
  return { name, ctrl: true, alt: false, setting: `ctrl+${name}`, label: `^${name.toUpperCase()}` };
}

export function isPrefix(key: Key, prefix: Prefix): boolean {
  const needsShift = prefix.name === '^' || prefix.name === '_';
  return isNamedAs(key, prefix) && key.ctrl === prefix.ctrl && key.alt === prefix.alt && (needsShift || !key.shift);
}

/**
 * German, Swedish and French keyboards have no key for `\` or `]`, so the key in its place stands for it.
 * A key that makes a control character of its own is never taken: Ctrl+Q on a French keyboard is not Ctrl+A.
 */
function isNamedAs({ name, baseName }: Key, prefix: Prefix): boolean {
  const isByPlace = baseName === prefix.name && !/^[a-z]$/.test(baseName) && !/^[a-z[\\\]]$/.test(name);
  return name === prefix.name || isByPlace;
}
