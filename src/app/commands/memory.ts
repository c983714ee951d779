import { type Command, Option } from 'commander';
import { entryKinds, entryStates, memoryTypes } from '../../engine/memory/entry/entry.ts';
import type { CommandContext } from './context.ts';

const exportFormats = ['markdown', 'json', 'ctx-handoff'] as const;
export type ExportFormat = (typeof exportFormats)[number];

// The store brings a YAML parser, which no other command needs.
const reading = () => import('./memory/read.ts');
const changing = () => import('./memory/change.ts');

export function addMemoryCommand(program: Command, context: CommandContext): void {
  const words = context.text.memory;
  const memory = program.command('memory').description(words.command);
  const add = (usage: string, description: string) =>
    memory
      .command(usage)
      .description(description)
      .option('--user', words.userOption)
      .option('--json', context.text.commands.jsonOption);

  add('list', words.listCommand)
    .option('--all', words.allOption)
    .addOption(new Option('--state <state>', words.onlyStateOption).choices(entryStates))
    .addOption(new Option('--kind <kind>', words.onlyKindOption).choices(entryKinds))
    .action(async (options) => (await reading()).list(context, options));
  add('show <id>', words.showCommand).action(async (id, options) => (await reading()).show(context, id, options));
  add('add <title...>', words.addCommand)
    .option('--body <text>', words.bodyOption)
    .addOption(new Option('--kind <kind>', words.kindOption).choices(entryKinds).default('memory'))
    .addOption(new Option('--type <type>', words.typeOption).choices(memoryTypes).default('user'))
    .action(async (title, options) => (await changing()).add(context, title.join(' '), options));
  add('edit <id>', words.editCommand)
    .option('--title <text>', words.titleOption)
    .option('--body <text>', words.bodyOption)
    .action(async (id, options) => (await changing()).edit(context, id, options));
  for (const name of ['approve', 'remove', 'restore', 'move'] as const) {
    add(`${name} <id...>`, words[`${name}Command`]).action(async (ids, options) =>
      (await changing())[name](context, ids, options),
    );
  }
  add('import [file]', words.importCommand).action(async (file, options) =>
    (await changing()).importFrom(context, file, options),
  );
  add('export', words.exportCommand)
    .addOption(new Option('--format <format>', words.formatOption).choices(exportFormats).default('markdown'))
    .action(async (options) => (await reading()).exportAs(context, options.json ? 'json' : options.format, options));
}
