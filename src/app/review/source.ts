import type { Event } from '../../engine/core/events.ts';
import type { Tone } from '../../engine/core/notice.ts';
import type { Snapshot } from '../../engine/core/snapshot.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';
import type { AppText } from '../messages/table.ts';
import type { ViewName } from './tabs.ts';

/** Sources run in the UI worker and use storage directly: a key pressed in the view is the user's approval. */
export interface ReviewContext {
  workspace: Workspace;
  snapshot: Snapshot;
  text: AppText;
  nowMs: number;
  dispatch(event: Event): void;
  /** Opens the text in the user's editor. Resolves to `undefined` when they change nothing or the editor fails. */
  edit(content: string, fileName: string): Promise<string | undefined>;
  /** Asks for one line at the foot of the view. Resolves to `undefined` on Esc. */
  ask(question: string, initial?: string): Promise<string | undefined>;
}

export interface DetailLine {
  text: string;
  /** A `path` says where something is stored, and is shown only on request. */
  style?: 'heading' | 'muted' | 'added' | 'removed' | 'good' | 'warning' | 'error' | 'path';
}

export interface Page {
  title: string;
  lines: DetailLine[];
  /** Each closes the page, unless it returns another. */
  commands?: Command[];
}

export interface Outcome {
  message?: string;
  /** Run by `u`. */
  undo?(): Promise<void>;
  /** Shown full screen until Esc. */
  page?: Page;
  closesView?: boolean;
}

/** The frame keeps `j k J K h l q u / . ? space tab enter`, the digits and `*` for itself. */
export interface Command {
  key: string;
  label: string;
  /** Applies to every marked entry that has a command on the same key. Without it, a key pressed twice acts once. */
  isBatchable?: boolean;
  /** What it throws is shown as the error. The tab reloads afterwards. */
  run(context: ReviewContext): Promise<Outcome>;
}

export interface Entry {
  /** Unique in its tab, and stable across reloads. */
  id: string;
  /** A word before the title: its kind or state. */
  badge: string;
  /** Colours the badge, whose word must say the same. */
  tone?: Tone;
  title: string;
  /** Set against the right edge. */
  note?: string;
  /** Searched along with the title. */
  searchText?: string;
  /** A global pattern for what to highlight in the title and the detail. By default, the words of the query. */
  highlight?: RegExp;
  /** The frame wraps these lines and makes them plain text. */
  detail(): DetailLine[];
  /** A fuller detail that must be read from disk. It takes the place of `detail` once the cursor has come here. */
  loadDetail?(): Promise<DetailLine[]>;
  commands(): Command[];
}

/** One feature's entries in one tab. */
export interface Source {
  view: ViewName;
  load(context: ReviewContext): Promise<Entry[]>;
  /** Answers the tab's query in place of a filter over `load`'s entries. It calls `show` with all found so far. */
  search?(
    query: string,
    context: ReviewContext,
    signal: AbortSignal,
    show: (entries: Entry[], problems?: string[]) => void,
  ): Promise<void>;
  /** The tab reloads when this value changes. */
  revision?(snapshot: Snapshot): unknown;
  /** Commands of the tab itself, which need no entry. */
  commands?(context: ReviewContext): Command[];
  /** Shown when the tab has no entries. */
  emptyText?(text: AppText): string;
}
