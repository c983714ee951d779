import { type Chain, lastMessageId, workOf } from './chain.ts';
import { carriedOver } from './gathering/tasks.ts';
import { withFileChange } from './gathering/work.ts';
import type { HandoffRecord } from './record.ts';

const maxEarlierParts = 40;

/** The chain after a handoff that stays in its conversation. */
export function samePart(chain: Chain, record: HandoffRecord): Chain {
  const { goal, createdMs: endedMs, sessionId, markId: rowId } = record;
  const others = (chain.earlierParts ?? []).filter((part) => part.endedMs !== endedMs);
  const earlierParts = [...others, { goal, endedMs, sessionId, rowId }].slice(-maxEarlierParts);
  return { ...chain, earlierParts, lastRecordId: record.id, clearedSessionId: undefined, isSuspended: undefined };
}

/** The chain as the conversation after a clear starts with it. */
export function nextPart(chain: Chain, title: string, record: HandoffRecord): Chain {
  const next = { ...samePart(chain, record), tasks: carriedOver(chain.tasks) };
  return {
    ...next,
    part: chain.part + 1,
    title,
    inherited: { lastMessageId: lastMessageId(chain), ...workOf(next) },
    clearedSessionId: record.sessionId,
  };
}

/** Continues a stored chain with what this conversation gathered before the stored one arrived. */
export function joinChains(earlier: Chain, later: Chain): Chain {
  const offset = lastMessageId(earlier);
  const changed = later.files.reduce(
    (chain, path) => withFileChange(chain, path, later.deletedFiles?.includes(path) ?? false),
    earlier,
  );
  const replies = (later.replies ?? []).map((reply) => ({
    ...reply,
    messageId: reply.messageId + offset,
    part: earlier.part,
  }));
  return {
    ...changed,
    messages: [...earlier.messages, ...later.messages.map((message) => ({ ...message, id: message.id + offset }))],
    requestId: later.requestId === undefined ? earlier.requestId : later.requestId + offset,
    lastReadId: undefined,
    isTurnUnprompted: later.isTurnUnprompted,
    replies: [...(earlier.replies ?? []), ...replies],
    commits: [...(earlier.commits ?? []), ...(later.commits ?? [])],
    checks: [...changed.checks, ...later.checks],
    tasks: [...earlier.tasks, ...later.tasks],
    planFile: later.planFile ?? earlier.planFile,
    plan: later.plan ?? earlier.plan,
    openFiles: later.openFiles ?? earlier.openFiles,
    // What ran when the earlier chain was stored has ended with its process.
    running: later.running,
  };
}
