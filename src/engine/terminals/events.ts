import type { Standing, Terminal, Whereabouts } from './terminal.ts';

export type TerminalsEvent =
  /** Comes at launch, and then with each change. */
  | { type: 'terminals/located'; whereabouts: Whereabouts }
  /** The user's other running conversations, whenever one starts, changes or ends. */
  | { type: 'terminals/read'; others: Terminal[] };

export type TerminalsEffect = { type: 'terminals/locate' } | { type: 'terminals/publish'; standing: Standing };
