import { type CarriedMessage, chooseMessage, type MessageChoice } from '../../../../engine/handoff/content/chain.ts';
import type { HandoffRecord } from '../../../../engine/handoff/content/record.ts';
import { carries, withMessage } from '../../../../engine/handoff/content/sections/dialogue.ts';
import { estimateTokens, formatTokens } from '../../../../engine/text/figures.ts';
import { clip } from '../../../../engine/text/plain.ts';
import { readRecord } from '../../../../supervisor/handoff/records.ts';
import type { Command, DetailLine, Entry, ReviewContext, Source } from '../../source.ts';
import { changeRecord, editCommand, useCommand } from './commands.ts';
import { handoffDocument } from './document.ts';

export const previewSource: Source = {
  view: 'preview',
  revision: ({ handoff }) => [handoff.previewId, handoff.isPreviewStale, handoff.stage, handoff.lastFailure].join(),
  async load(context) {
    const { previewId } = context.snapshot.handoff;
    if (!previewId) return [placeholder(context)];
    const record = await readRecord(context.workspace, previewId);
    return [
      handoffEntry(record, context),
      ...record.chain.messages.map((message) => messageEntry(record, message, context)),
    ];
  },
};

function placeholder({ snapshot: { handoff }, text: { handoff: text } }: ReviewContext): Entry {
  const isComing = handoff.stage !== 'none' && handoff.kind === 'preview';
  const explanation = isComing ? text.previewComing : (handoff.lastFailure ?? text.previewNone);
  return {
    id: 'handoff',
    badge: text.badge,
    title: handoff.stage !== 'none' && isComing ? text.stage(handoff.stage, handoff.kind) : explanation,
    detail: () => [{ text: explanation }],
    commands: () => [],
  };
}

function handoffEntry(record: HandoffRecord, { snapshot, text: appText }: ReviewContext): Entry {
  const text = appText.handoff;
  const warning: DetailLine[] = snapshot.handoff.isPreviewStale ? [{ text: text.previewStale, style: 'warning' }] : [];
  return {
    id: 'handoff',
    badge: text.badge,
    title: record.goal,
    note: text.size(formatTokens(estimateTokens(record.text))),
    detail: () => [...warning, ...handoffDocument(record.text, appText)],
    commands: () => [useCommand(record.id, text.use), editCommand(record.id, text.edit)],
  };
}

function messageEntry(
  record: HandoffRecord,
  message: CarriedMessage,
  { text: { handoff: text } }: ReviewContext,
): Entry {
  const { choice } = message;
  return {
    id: `message-${message.id}`,
    badge: text.messageState(choice ?? (carries(record.text, message.id) ? 'carried' : 'left-out')),
    title: clip(message.text, 300),
    searchText: message.text,
    detail: () => message.text.split('\n').map((line) => ({ text: line })),
    commands: () => [
      choice === 'pinned' ? choose(record, message, 'p', text.unpin) : choose(record, message, 'p', text.pin, 'pinned'),
      choice === 'dropped'
        ? choose(record, message, 'd', text.carry)
        : choose(record, message, 'd', text.drop, 'dropped'),
      useCommand(record.id, text.use),
    ],
  };
}

/** The choice changes this handoff, and through the engine every later one of the chain. */
function choose(
  record: HandoffRecord,
  message: CarriedMessage,
  key: string,
  label: string,
  choice?: MessageChoice,
): Command {
  return {
    key,
    label,
    isBatchable: true,
    async run(context) {
      const announce = (chosen: MessageChoice) =>
        context.dispatch({
          type: 'handoff/message-chosen',
          chainId: record.chain.id,
          messageId: message.id,
          choice: chosen,
        });
      const outcome = await changeRecord(context, record.id, (stored) => ({
        ...stored,
        chain: chooseMessage(stored.chain, message.id, choice),
        text: withMessage(stored.text, { ...message, choice }),
      }));
      announce(choice);
      return {
        ...outcome,
        async undo() {
          await outcome.undo?.();
          announce(message.choice);
        },
      };
    },
  };
}
