import * as z from 'zod/mini';

const text = z.string();

const carriedMessage = z.object({
  id: z.number(),
  text,
  /** Images and documents sent with it. They stay in the old transcript. */
  attachments: z.optional(z.number()),
  choice: z.optional(z.enum(['pinned', 'dropped'])),
});

/** What summaries lose. It passes from each conversation to the next, and is stored under each one's id. */
export const chainSchema = z.object({
  /** The first conversation's id. */
  id: text,
  /** Counts conversations from 1. An in-place handoff stays in its conversation. */
  part: z.number(),
  /** What the parts are titled after. */
  title: z.optional(text),
  messages: z.array(carriedMessage),
  /** Most recently changed last. */
  files: z.array(text),
  checks: z.array(z.object({ command: text, hasPassed: z.boolean(), output: text })),
  tasks: z.array(z.object({ id: text, subject: text, status: text })),
  planFile: z.optional(text),
  /** The handoff that this conversation runs on. */
  lastRecordId: z.optional(text),
  /** The conversation that was cleared to start this one, where undo returns. */
  clearedSessionId: z.optional(text),
  /** The user came back here by undo, so nothing hands off by itself. */
  isSuspended: z.optional(z.boolean()),
});

export type Chain = z.infer<typeof chainSchema>;
export type CarriedMessage = z.infer<typeof carriedMessage>;
export type MessageChoice = CarriedMessage['choice'];

export function newChain(id: string): Chain {
  return { id, part: 1, messages: [], files: [], checks: [], tasks: [] };
}

export function nextMessageId(chain: Chain): number {
  return (chain.messages.at(-1)?.id ?? 0) + 1;
}

/** Continues a stored chain with what this conversation gathered before the stored one arrived. */
export function joinChains(earlier: Chain, later: Chain): Chain {
  const firstId = nextMessageId(earlier);
  return {
    ...earlier,
    messages: [...earlier.messages, ...later.messages.map((message, index) => ({ ...message, id: firstId + index }))],
    files: [...earlier.files.filter((file) => !later.files.includes(file)), ...later.files],
    checks: [...earlier.checks, ...later.checks],
    tasks: [...earlier.tasks, ...later.tasks],
    planFile: later.planFile ?? earlier.planFile,
  };
}

export function chooseMessage(chain: Chain, messageId: number, choice: MessageChoice): Chain {
  const messages = chain.messages.map((message) => (message.id === messageId ? { ...message, choice } : message));
  return { ...chain, messages };
}

/** The chain as the conversation after a clear starts with it. */
export function nextPart(chain: Chain, title: string, recordId: string, clearedSessionId?: string): Chain {
  return {
    ...chain,
    part: chain.part + 1,
    title,
    // Claude Code numbers tasks from 1 again, and ours must not be mistaken for them.
    tasks: chain.tasks
      .filter((task) => task.status !== 'completed')
      .map((task) => ({ ...task, id: `earlier-${task.id}`.slice(-40) })),
    lastRecordId: recordId,
    clearedSessionId,
    isSuspended: undefined,
  };
}
