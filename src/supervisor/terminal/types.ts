import type { Key } from '../../engine/keys/decode.ts';

export type { Key };

/** Where our own drawing goes. In `plain` the child's bytes are relayed untouched and there is no pane. */
export interface Layout {
  kind: 'pane' | 'row' | 'plain';
  /** The size of the pane or row, without the divider. */
  columns: number;
  rows: number;
  /** The whole terminal, which a view fills. */
  terminalColumns: number;
  terminalRows: number;
}

export interface ScreenRow {
  text: string;
  /** `text` with dim cells blanked: Claude Code draws hints and suggestions dim. */
  brightText: string;
}

/** The child's visible screen. */
export interface ScreenText {
  rows: ScreenRow[];
  cursor: { row: number; column: number };
}

export interface HostEvents {
  /** The child has drawn something: heavy modules may load now. */
  'first-frame': [];
  /** The child's screen changed. */
  output: [bytes: number];
  /** The user typed, pasted, clicked or scrolled in the child. Focus, pointer motion and terminal replies are none of these. */
  'user-input': [bytes: string];
  /** The prefix is down and waits for its key, or no longer does. */
  prefix: [isWaiting: boolean];
  /** The character typed after the prefix. */
  shortcut: [key: string];
  'view-key': [key: Key];
  layout: [layout: Layout];
  /** The child is gone and the terminal is restored. The process ends once the listeners return. */
  exit: [];
}

/** Claude Code in a pty, painted beside our pane. */
export interface Host {
  on<Name extends keyof HostEvents>(name: Name, listener: (...values: HostEvents[Name]) => void): () => void;
  /** Resolves at `first-frame`, also for one who asks after it. */
  readonly firstFrame: Promise<void>;
  layout(): Layout;
  configure(options: { paneWidth: number; prefersRow: boolean; prefix: string }): void;
  /** Lines of text with SGR colours, as Ink renders them, for the pane or the row. */
  showPanel(frame: string): void;
  /** Takes the whole terminal and the keys, from the first frame until `undefined`. The child runs on behind it. */
  showView(frame: string | undefined): void;
  /** Gives the real terminal to `use`, for an editor. The child is still parsed, and is repainted afterwards. */
  lendTerminal<Result>(use: () => Promise<Result>): Promise<Result>;
  readScreen(): ScreenText;
  /** Buffers the user's input for the child until the returned function is called. Shortcuts still work. */
  holdInput(): () => void;
  /** Writes to the child, past any hold. Only the typist calls it. */
  type(bytes: string): void;
}
