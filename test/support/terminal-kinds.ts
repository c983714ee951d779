/** A terminal as a program can tell it apart: by its environment and by which queries it answers. */
export interface TerminalKind {
  env: Record<string, string>;
  /** Its answer to XTVERSION. One that has none answers only the oldest queries. */
  version?: string;
  hasKittyKeyboard?: boolean;
}

export const terminalKinds = {
  xterm: { env: {} },
  ghostty: {
    env: { TERM_PROGRAM: 'ghostty', TERM_PROGRAM_VERSION: '1.2.0', COLORTERM: 'truecolor' },
    version: 'ghostty 1.2.0',
    hasKittyKeyboard: true,
  },
  iterm: {
    env: { TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.6.6', COLORTERM: 'truecolor' },
    version: 'iTerm2 3.6.6',
    hasKittyKeyboard: true,
  },
  kitty: {
    env: { TERM: 'xterm-kitty', KITTY_WINDOW_ID: '1', COLORTERM: 'truecolor' },
    version: 'kitty(0.43.0)',
    hasKittyKeyboard: true,
  },
} satisfies Record<string, TerminalKind>;

export function answerQuery(kind: TerminalKind, query: string, cursor: { row: number; column: number }) {
  if (/^\x1b\[0?c$/.test(query)) return '\x1b[?62;22c';
  const position = /^\x1b\[(\??)6n$/.exec(query);
  if (position) return `\x1b[${position[1]}${cursor.row + 1};${cursor.column + 1}R`;
  if (!kind.version) return undefined;
  if (/^\x1b\[>0?q$/.test(query)) return `\x1bP>|${kind.version}\x1b\\`;
  if (query === '\x1b[?u' && kind.hasKittyKeyboard) return '\x1b[?0u';
  if (query === '\x1b[16t') return '\x1b[6;20;10t';
  if (query.startsWith('\x1b]11;?')) return '\x1b]11;rgb:0000/0000/0000\x1b\\';
  const mode = /^\x1b\[\?(\d+)\$p$/.exec(query);
  return mode ? `\x1b[?${mode[1]};2$y` : undefined;
}
