import * as z from 'zod/mini';

const text = z.string();
const flag = z.optional(z.boolean());
const list = <Item extends z.ZodMiniType>(item: Item) => z.optional(z.array(item));

const carriedMessage = z.object({
  id: z.number(),
  text,
  /** How it was said, unless at the prompt, and the question or refused call that it answers. */
  via: z.optional(z.enum(['channel', 'answer', 'choice', 'feedback'])),
  about: z.optional(text),
  /** Images and documents sent with it. They stay in the old transcript. */
  attachments: z.optional(z.number()),
  choice: z.optional(z.enum(['pinned', 'dropped'])),
});

const reply = z.object({
  /** The user's newest message that Claude had read. Zero before the first. */
  messageId: z.number(),
  part: z.number(),
  text,
  /** A notification or a line of ours started the turn, so the reply follows that message and does not answer it. */
  isUnprompted: flag,
  /** A short remark before a tool call. */
  isAside: flag,
});

const check = z.object({
  command: text,
  /** All that 0.1.0 stored: whether the call ended without an error, which a pipe can make true of a failed check. */
  hasPassed: z.boolean(),
  outcome: z.optional(z.enum(['passed', 'failed', 'unknown', 'not-run'])),
  reason: z.optional(text),
  output: text,
  /** The checks of the command line that have not passed in a later call, each as its folder and words. */
  runs: list(text),
  /** Where it ran, and who ran it if not the main conversation. */
  directory: z.optional(text),
  by: z.optional(z.enum(['subagent', 'stop-hook'])),
  /** The newest of the files that changed afterwards, or of the commands that changed some. */
  changedSince: list(text),
});

const workFields = {
  /** Most recently changed last. */
  files: z.array(text),
  deletedFiles: list(text),
  commits: list(z.object({ id: z.optional(text), subject: text })),
  checks: z.array(check),
  tasks: z.array(z.object({ id: text, subject: text, status: text })),
  planFile: z.optional(text),
  /** The plan that the user approved last. */
  plan: z.optional(text),
};

/** What summaries lose. It passes from each conversation to the next, and is stored under each one's id. */
export const chainSchema = z.object({
  /** The first conversation's id. */
  id: text,
  /** Counts conversations from 1. An in-place handoff stays in its conversation. */
  part: z.number(),
  /** What the parts are titled after. */
  title: z.optional(text),
  messages: z.array(carriedMessage),
  /** How many messages were let go to bound the chain's size. */
  forgottenMessages: z.optional(z.number()),
  /** The message that Claude is working on. */
  requestId: z.optional(z.number()),
  /** While later messages wait in Claude Code's queue, the last one that Claude has read. */
  lastReadId: z.optional(z.number()),
  isTurnUnprompted: flag,
  replies: list(reply),
  ...workFields,
  /** The files that Claude read or edited last, oldest first. */
  openFiles: list(text),
  running: list(z.object({ id: z.optional(text), kind: text, description: text, isRecurring: z.boolean() })),
  /** What each delivered handoff summarised, oldest first. */
  earlierParts: list(z.object({ goal: text, endedMs: z.number(), sessionId: text, rowId: z.optional(text) })),
  /** What this conversation took over from the cleared one. After a rewind the rest is read from its transcript again. */
  inherited: z.optional(z.object({ lastMessageId: z.number(), ...workFields })),
  /** The handoff that this conversation runs on. */
  lastRecordId: z.optional(text),
  /** The conversation that was cleared to start this one, where undo returns. */
  clearedSessionId: z.optional(text),
  /** The user came back here by undo, so nothing hands off by itself. */
  isSuspended: flag,
});

export type Chain = z.infer<typeof chainSchema>;
export type CarriedMessage = z.infer<typeof carriedMessage>;
export type MessageChoice = CarriedMessage['choice'];
export type Reply = z.infer<typeof reply>;
export type RecordedCheck = z.infer<typeof check>;
export type RunningWork = NonNullable<Chain['running']>[number];

export function newChain(id: string): Chain {
  return { id, part: 1, messages: [], files: [], checks: [], tasks: [] };
}

export function lastMessageId(chain: Chain): number {
  return chain.messages.at(-1)?.id ?? 0;
}

export function chooseMessage(chain: Chain, messageId: number, choice: MessageChoice): Chain {
  const messages = chain.messages.map((message) => (message.id === messageId ? { ...message, choice } : message));
  return { ...chain, messages };
}

export function workOf({ files, deletedFiles, commits, checks, tasks, planFile, plan }: Chain) {
  return { files, deletedFiles, commits, checks, tasks, planFile, plan };
}
