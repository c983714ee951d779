import * as z from 'zod/mini';
import { array, literal, object, optional } from 'zod/mini';

const text = z.string();
const flag = z.boolean();
const count = z.number().check(z.nonnegative());
/** Session ids end up in file names and in `/resume ID`, so nothing but an id passes. */
export const sessionId = text.check(z.regex(/^[\w-]{1,80}$/));

/** Absent on the main conversation. A fork's tool calls are never reported. */
const agentId = optional(text);

const prompt = {
  text,
  /** `human` is the prompt box or Remote Control. A `continuation` is Claude Code going on after a plan limit. */
  origin: z.enum(['human', 'channel', 'notification', 'scheduled', 'plugin', 'continuation', 'other']),
  /** The skill or prompt command that the line runs, without its slash. */
  command: optional(text),
  attachments: count,
  /** Sent while a turn ran, so it waits in Claude Code's queue or joins that turn. */
  isQueued: flag,
};

const toolCall = {
  callId: text,
  tool: text,
  input: z.record(text, z.unknown()),
  agentId,
};

const backgroundWork = object({ id: optional(text), kind: text, description: text, isRecurring: flag });
const planLimit = object({ kind: text, percentUsed: count, resetsAt: optional(text) });
const cache = object({
  ttl: z.enum(['5m', '1h']),
  expiresAtMs: optional(count),
  rewriteTokens: optional(count),
  /** Claude Code's names for the likely causes of the latest miss, however long ago. */
  missCauses: optional(array(text)),
});
/** Claude Code's estimates of what fills the context. A tool's tokens are its calls and their results. */
const contextUse = object({
  totalTokens: count,
  userTokens: count,
  claudeTokens: count,
  tools: array(object({ tool: text, tokens: count })),
});

export const usage = object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
});

const survey = {
  /** Claude Code's own directory, which `--worktree`, EnterWorktree and `/cd` move, and its shell's `cd` does not. */
  directory: optional(text),
  /** Under an organisation's `policy`, compactions, stops and the opening context never reach the bridge. */
  hooks: z.enum(['unknown', 'heard', 'policy']),
  /** Which of Claude Code's own commands exist. */
  commands: object({ clear: flag, compact: flag, resume: flag }),
  /** Whether Claude Code stores the conversation. Where it does not, nothing undoes a clear, and we store none of it. */
  keepsHistory: flag,
  /** What Claude Code's compaction would keep or run, and a clear would not. `agent` comes only under a policy. */
  inUse: array(z.enum(['skill', 'tool', 'compaction-hook', 'plan', 'agent'])),
};

export const transcriptRow = object({
  id: optional(text),
  role: z.enum(['user', 'assistant']),
  text,
  /** The row's whole size before the bridge trimmed it. */
  characters: count,
  isToolResult: flag,
  tools: array(object({ tool: text, input: z.record(text, z.unknown()), text, isError: flag, isAnswered: flag })),
});

/** What the bridge tells us. Those marked "asks" wait for an `Answer`. */
export const report = z.discriminatedUnion('type', [
  object({ type: literal('hello'), version: text, cwd: text, language: optional(text), plugins: array(text) }),
  /** Follows `hello`, and then tells of each change, at the latest before `turn-ended`. */
  object({ type: literal('surveyed'), ...survey }),
  /** Asks, after a clear: `context`, for the first turn. */
  object({
    type: literal('session-started'),
    /** `compact` keeps the id and loses the turns. */
    source: z.enum(['startup', 'resume', 'clear', 'compact', 'fork']),
    transcriptPath: text,
    title: optional(text),
    /** The next three come with a resumed or forked conversation. */
    contextTokens: optional(count),
    idleMs: optional(count),
    isCacheCold: optional(flag),
  }),
  object({ type: literal('session-ended'), reason: text }),
  /** Asks, before a clear, resume or rewind: `veto`. */
  object({ type: literal('loading'), kind: z.enum(['clear', 'resume', 'rewind']) }),
  /** `keptRowId` is the last row that stays, if any does. Of a long stretch only the newest prompts are listed. */
  object({ type: literal('rewound'), droppedPrompts: array(text), keptRowId: optional(text) }),
  object({ type: literal('status'), status: z.enum(['busy', 'waiting', 'idle']), waitingFor: optional(text) }),
  /** The main conversation's figures. One comes just before each of its `turn-ended`. */
  object({
    type: literal('measured'),
    contextTokens: optional(count),
    estimatedTokens: optional(count),
    windowTokens: count,
    /** Absent while auto-compact is off, and until this model has answered once. */
    autoCompactTokens: optional(count),
    isAutoCompactOn: optional(flag),
    model: optional(text),
    modelLabel: optional(text),
    cache: optional(cache),
    planLimits: array(planLimit),
    /** Claude Code's estimate for this conversation, our requests included. */
    costUsd: optional(count),
    /** The next two come at a turn's end, and with the first response after a request of ours or a nudge. */
    contextUse: optional(contextUse),
    lastRequest: optional(usage),
  }),
  /** Asks, before a prompt enters: `context`, `compactsNext`, `veto` (which leaves a typed prompt in the box). */
  object({ type: literal('prompt'), ...prompt }),
  /** The prompt was not vetoed, by us or anyone. With `approved` it was typed on approving that call, and never asked about. */
  object({
    type: literal('prompt-entered'),
    ...prompt,
    approved: optional(object({ tool: text, input: toolCall.input })),
  }),
  /** Asks, with each prompt: `title`. */
  object({ type: literal('titling'), title: optional(text) }),
  /** Asks, when a conversation's opening context is built: at launch, even before `hello`, and after a clear or compaction. `context`. */
  object({ type: literal('opening'), instructionFiles: array(object({ path: text, content: text })) }),
  /** Plan mode writes to this file. There is none when the mode was left without a plan. */
  object({ type: literal('planning'), planFile: optional(text) }),
  object({ type: literal('turn-started'), turnId: text, text, agentId }),
  /** A model response of the main conversation, or the part of it up to a tool call. */
  object({
    type: literal('step'),
    text,
    contextTokens: optional(count),
    /** The response's first row, or in doubt an earlier one's. Its later rows can stand after the results of its first calls. */
    responseRowId: optional(text),
    /** In the whole response so far. */
    toolCalls: optional(count),
    /** Only in the first step after a fork. */
    cacheReadTokens: optional(count),
  }),
  /** Asks, when the main conversation is about to stop: `context` makes it carry on. */
  object({
    type: literal('stopping'),
    lastReply: text,
    isContinued: flag,
    /** Why a Stop hook of the user's refused this stop. */
    hookFeedback: optional(text),
    permissionMode: optional(text),
    background: array(backgroundWork),
  }),
  object({
    type: literal('turn-ended'),
    reason: z.enum(['answer', 'aborted', 'refusal', 'error']),
    answer: text,
    /** Of all the turn's requests. */
    cacheWriteTokens: optional(count),
    agentId,
  }),
  /** Asks, before a call that the `watch-tools` effect covers: `veto`, or `context` for its result. */
  object({ type: literal('tool-call'), ...toolCall, cwd: optional(text) }),
  /** Asks, after any tool ran: `context`. Long strings are cut. A call that we vetoed has no result. */
  object({
    type: literal('tool-result'),
    ...toolCall,
    /** Where a command started. */
    cwd: optional(text),
    text,
    isError: flag,
    isReadOnly: flag,
    /** The tool is known to have run, so an error is its own even if it reads like a refusal. */
    hasRun: optional(flag),
  }),
  /** All the calls of a response of the main conversation have their results. The next request may have gone already. */
  object({ type: literal('batch-ended') }),
  /**
   * Asks, before the main conversation is compacted: `compaction`, `veto`. `rows` are its newest. `ours` is a `/compact`
   * that we ran, or follows `compactNext`: with no `compaction` in the answer it is skipped.
   */
  object({
    type: literal('compacting'),
    trigger: z.enum(['user', 'auto', 'ours']),
    rows: array(transcriptRow),
  }),
  /** A `PreCompact` hook of the user's refused the compaction that we answered. The conversation is as it was. */
  object({ type: literal('compaction-blocked'), reason: text }),
  /** A request of Claude Code's compaction that we caused has ended. It belongs in the ledger. */
  object({
    type: literal('compaction-spent'),
    outcome: z.enum(['answered', 'api-error', 'timeout', 'cancelled']),
    durationMs: count,
    usage: optional(usage),
  }),
  /** Asks, before the first request and after `relistTools`: `tools`. */
  object({ type: literal('listing-tools') }),
  /** Those of our tools that the model has. */
  object({ type: literal('tools-listed'), names: array(text) }),
  /** Asks, when the model calls a tool of ours: `toolResult`, or `veto` for an error. */
  object({ type: literal('running-tool'), tool: text, input: z.record(text, z.unknown()) }),
  /** Asks, for `/handoff ARGS`: `reply`. Features see it as an `action`. */
  object({ type: literal('command'), args: text }),
  /** An answer that carried this `receipt` reached Claude Code in time and was applied. */
  object({ type: literal('applied'), receipt: text }),
]);

export type Report = z.infer<typeof report>;
export type ToolResult = Extract<Report, { type: 'tool-result' }>;
export type Survey = z.infer<z.ZodMiniObject<typeof survey>>;
export type TranscriptRow = z.infer<typeof transcriptRow>;
export type BackgroundWork = z.infer<typeof backgroundWork>;
export type PlanLimit = z.infer<typeof planLimit>;
export type ContextUse = z.infer<typeof contextUse>;
export type CacheState = z.infer<typeof cache>;
