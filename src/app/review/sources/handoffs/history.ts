import type { RecordHead } from '../../../../engine/handoff/content/record.ts';
import { replacesTurns } from '../../../../engine/handoff/machine/tail.ts';
import { formatTokens } from '../../../../engine/text/figures.ts';
import { formatMoment } from '../../../../engine/text/moments.ts';
import { listRecords, readRecordSync } from '../../../../supervisor/handoff/records.ts';
import type { Entry, ReviewContext, Source } from '../../source.ts';
import { editCommand, useCommand } from './commands.ts';
import { handoffDocument } from './document.ts';

export const historySource: Source = {
  view: 'handoffs',
  revision: (snapshot) => snapshot.handoff.revision,
  emptyText: (text) => text.handoff.noRecords,
  async load(context) {
    const { records, problems } = await listRecords(context.workspace);
    const unreadable = problems.map(
      (problem): Entry => ({
        id: problem,
        badge: context.text.handoff.unreadable,
        title: problem,
        detail: () => [{ text: problem, style: 'warning' }],
        commands: () => [],
      }),
    );
    return [...records.map((record) => entryOf(record, context)), ...unreadable];
  },
};

function entryOf(record: RecordHead, { workspace, snapshot, text: allText }: ReviewContext): Entry {
  const text = allText.handoff;
  const facts = [
    record.id,
    text.kind(record.kind),
    text.part(record.part),
    text.size(formatTokens(record.handoffTokens)),
  ];
  const label = replacesTurns(record, snapshot.conversation.id) ? text.use : text.send;
  let body: string | undefined;
  const readBody = () => (body ??= readRecordSync(workspace, record.id).text);
  return {
    id: record.id,
    badge: text.recordState(record.state),
    title: record.goal,
    note: formatMoment(record.createdMs),
    // The text is read at the first search, so that listing stays quick.
    get searchText() {
      try {
        return [...facts, readBody()].join(' ');
      } catch {
        // The file has gone or is damaged, which the detail says.
        return facts.join(' ');
      }
    },
    detail: () => [{ text: facts.join(' · '), style: 'muted' }, { text: '' }, ...handoffDocument(readBody(), allText)],
    commands: () => [
      useCommand(record.id, label),
      ...(record.state === 'undelivered' ? [editCommand(record.id, text.edit)] : []),
    ],
  };
}
