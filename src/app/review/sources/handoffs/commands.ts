import type { HandoffRecord } from '../../../../engine/handoff/content/record.ts';
import { readRecord, updateRecord } from '../../../../supervisor/handoff/records.ts';
import type { Command, Outcome, ReviewContext } from '../../source.ts';

export function useCommand(recordId: string, label: string): Command {
  return {
    key: 's',
    label,
    async run({ dispatch }) {
      dispatch({ type: 'handoff/use', recordId });
      return { closesView: true };
    },
  };
}

export function editCommand(recordId: string, label: string): Command {
  return {
    key: 'e',
    label,
    async run(context) {
      const text = context.text.handoff;
      const edited = await context.edit((await readRecord(context.workspace, recordId)).text, 'handoff.md');
      if (edited === undefined) return { message: text.unchanged };
      if (edited.trim() === '') return { message: text.emptyEdit };
      return changeRecord(context, recordId, (record) => ({ ...record, text: edited.trim() }));
    },
  };
}

export async function changeRecord(
  { workspace, text }: ReviewContext,
  recordId: string,
  change: (record: HandoffRecord) => HandoffRecord,
): Promise<Outcome> {
  let before: HandoffRecord | undefined;
  await updateRecord(workspace, recordId, (record) => {
    before = record;
    return change(record);
  });
  const undo = async () =>
    void (await updateRecord(workspace, recordId, (record) => ({ ...record, ...before, state: record.state })));
  return { message: text.handoff.saved, undo };
}
