import * as z from 'zod/mini';
import type { Answer } from '../core/answer.ts';
import { transcriptRow } from './reports.ts';

export interface Completion {
  model: string;
  prompt: string;
  system?: string;
  maxTokens: number;
  effort?: 'low' | 'medium' | 'high' | 'xhigh' | 'max';
  schema?: Record<string, unknown>;
}

const count = z.number().check(z.nonnegative());
const nothing = z.void();
const usage = z.object({ inputTokens: count, outputTokens: count, cacheReadTokens: count, cacheWriteTokens: count });

const modelResult = z.union([
  z.object({ isAnswered: z.literal(true), text: z.string(), usage, model: z.optional(z.string()) }),
  z.object({
    isAnswered: z.literal(false),
    reason: z.enum(['nothing-to-fork', 'api-error', 'empty', 'cancelled']),
    status: z.optional(z.number()),
    detail: z.optional(z.string()),
    usage: z.optional(usage),
  }),
]);

const sizedResult = z.object({ tool: z.string(), input: z.record(z.string(), z.unknown()), characters: count });

export type SizedResult = z.infer<typeof sizedResult>;

/** For requests that Claude Code answers from memory. */
const quickMs = 10_000;
/** A command or a prompt waits its turn behind a running one. */
const queuedMs = 60 * 60_000;

/**
 * What we can ask of Claude Code. Each becomes a method of the supervisor's `BridgeClient`, and needs a handler of the
 * same name in `hooks/requests.ts`.
 */
export const requests = {
  /** Use `Model`, which meters this and `complete`. A `measured` report follows a fork. */
  fork: takes<[prompt: string]>().gives(modelResult),
  complete: takes<[completion: Completion]>().gives(modelResult),
  /** Repeats the conversation's last request, with its own cache lifetime, this prompt after it and one token of output. */
  refresh: takes<[prompt: string]>().gives(modelResult),
  abort: takes<[requestId: number]>().gives(nothing),
  /** The prompt box's text. It gives no sign of shell mode, Ctrl+R or Ctrl+O: only the screen does. */
  readDraft: takes<[]>().gives(z.string()),
  /** Takes this text out of the prompt box, if it is there. */
  eraseDraft: takes<[text: string]>().gives(nothing),
  /** Puts text at the end of the prompt box, on a line of its own, and sends nothing. */
  addToDraft: takes<[text: string]>().gives(nothing),
  /** The newest rows since the last compaction, with long strings cut. */
  readTranscript: takes<[last: number]>().gives(z.array(transcriptRow)),
  /** The largest tool results in the context, largest first. */
  readLargestResults: takes<[count: number]>().gives(z.array(sizedResult)),
  /** Where Claude Code's shell stands now. */
  readDirectory: takes<[]>().gives(z.string()),
  /** The organisation's rules on where text may go. `null` while Claude Code does not know them. */
  readDataRules: takes<[]>().gives(z.nullable(z.array(z.string()))),
  /** Hidden text for the next request, whatever starts it. */
  attach: takes<[text: string]>().gives(nothing),
  /** Applies the `context` of an answer that the bridge did not wait for. */
  attachLate: takes<[answer: Answer]>().gives(nothing),
  /** Starts a turn without touching the prompt box. */
  submit: takes<[text: string]>().gives(nothing, queuedMs),
  /** Runs a slash command without touching the prompt box. */
  runCommand: takes<[command: string, args: string]>().gives(nothing, queuedMs),
  /**
   * Raises `compacting` before the main conversation's next request, in mid-turn too, or takes that back. Any compaction,
   * clear or resume takes it back as well. It does nothing while auto-compact is off, and rejects under a policy.
   */
  compactNext: takes<[isOn: boolean]>().gives(nothing),
  /** Has `listing-tools` asked again. */
  relistTools: takes<[]>().gives(nothing),
  showLine: takes<[text: string]>().gives(nothing),
  showQuote: takes<[heading: string, text: string]>().gives(nothing),
};

export type RequestName = keyof typeof requests;
export type ArgsOf<Name extends RequestName> = NonNullable<(typeof requests)[Name]['args']>;
export type ResultOf<Name extends RequestName> = z.infer<(typeof requests)[Name]['result']>;
export type Request = { [Name in RequestName]: { name: Name; args: ArgsOf<Name> } }[RequestName];

interface Declaration<Args, Result> {
  /** Never set: it only carries the type. Arguments travel as a JSON array, so none may be `undefined`. */
  args?: Args;
  result: z.ZodMiniType<Result>;
  /** Applies when the caller passes no signal. */
  timeoutMs: number;
}

function takes<Args extends unknown[]>() {
  return {
    gives: <Result>(result: z.ZodMiniType<Result>, timeoutMs = quickMs): Declaration<Args, Result> => ({
      result,
      timeoutMs,
    }),
  };
}
