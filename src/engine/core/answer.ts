export type Compaction =
  /** Our text, then the newest `keepRows` of the rows that `compacting` listed, verbatim. */
  | {
      kind: 'replace';
      text: string;
      keepRows: number;
      /** Added to the text if Claude Code restores nothing. */
      standIn?: string;
    }
  /** Claude Code's own summary, with our text added. */
  | { kind: 'extend'; text: string };

export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  isReadOnly?: true;
  isConcurrencySafe?: true;
}

/** The model reads `text`, and the user sees `line` under the call. */
export interface ToolResult {
  text: string;
  line: string;
}

/** What a feature says to a report that asks, or to an action. `conversation/reports.ts` says which field each takes. */
export interface Answer {
  /** Text for the model, each piece starting with one of our tags. */
  context?: string[];
  /** Stops the thing asked about, for this reason. */
  veto?: string;
  /** To a `tool-call`: Claude Code's own dialog asks the user first, and shows this. */
  question?: string;
  title?: string;
  tools?: ToolSpec[];
  toolResult?: ToolResult;
  compaction?: Compaction;
  /** Lines for the user: printed under `/handoff`, or shown in the pane when a key asked. */
  reply?: string[];
  /** Each comes back in an `applied` report once Claude Code has taken the answer. */
  receipts?: string[];
  /** To a `prompt`: the opening was built ahead of time and is out of date, so it is asked for again. */
  reopens?: boolean;
  /** To a `prompt`: as the request `compactNext`, but sure to be in time for this prompt's first request. */
  compactsNext?: boolean;
}

/** Lists add up; of anything else, the first word stands. */
export function mergeAnswers(first: Answer, second: Answer): Answer {
  const merged = { ...second, ...first };
  for (const list of ['context', 'reply', 'receipts'] as const) {
    if (first[list] || second[list]) merged[list] = [...(first[list] ?? []), ...(second[list] ?? [])];
  }
  return merged;
}
