import type { Command } from 'commander';
import type { RecordHead } from '../../engine/handoff/content/record.ts';
import { headOf } from '../../engine/handoff/content/record.ts';
import { formatTokens } from '../../engine/text/figures.ts';
import { formatMoment } from '../../engine/text/moments.ts';
import { listRecords, readRecord } from '../../supervisor/handoff/records.ts';
import type { CommandContext } from './context.ts';

export function addHandoffCommand(program: Command, context: CommandContext): void {
  const text = context.text.handoff;
  const handoff = program.command('handoff').description(text.commandHelp);

  async function list(): Promise<RecordHead[]> {
    const { records, problems } = await listRecords(context.workspace);
    for (const problem of problems) context.warn(problem);
    return records;
  }

  handoff
    .command('list')
    .description(text.listHelp)
    .option('--json', context.text.commands.jsonOption)
    .action(async (options: { json?: boolean }) => {
      const records = await list();
      if (options.json) return context.printJson(records.map(toJson));
      if (records.length === 0) return context.print(text.noneStored);
      const rows = records.map((record) => [
        record.id,
        formatMoment(record.createdMs),
        text.kind(record.kind),
        text.recordState(record.state),
        record.contextTokens === undefined ? '' : formatTokens(record.contextTokens),
        record.goal,
      ]);
      context.printTable([text.columns.split(','), ...rows]);
    });

  handoff
    .command('show [id]')
    .description(text.showHelp)
    .option('--json', context.text.commands.jsonOption)
    .action(async (id: string | undefined, options: { json?: boolean }) => {
      const wanted = id?.trim().toLowerCase() ?? (await list())[0]?.id;
      if (wanted === undefined) throw new Error(text.noneStored);
      const record = await readRecord(context.workspace, wanted);
      if (options.json) context.printJson({ ...toJson(headOf(record)), text: record.text });
      else context.print(record.text);
    });
}

function toJson({
  id,
  kind,
  state,
  goal,
  createdMs,
  sessionId,
  chainId,
  part,
  folder,
  contextTokens,
  handoffTokens,
}: RecordHead) {
  const created = new Date(createdMs).toISOString();
  return {
    id,
    kind,
    state,
    goal,
    created,
    sessionId,
    chainId,
    part,
    folder,
    contextTokens: contextTokens ?? null,
    handoffTokens,
  };
}
