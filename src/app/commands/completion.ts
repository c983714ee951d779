import { Argument, type Command } from 'commander';
import { plainLine } from '../../engine/text/plain.ts';
import { candidatesFor } from './completion/candidates.ts';
import { completionScripts } from './completion/scripts.ts';
import type { CommandContext } from './context.ts';

export function addCompletionCommand(program: Command, context: CommandContext): void {
  const words = context.text.commands;
  program
    .command('completion')
    .description(words.completion)
    .addArgument(new Argument('<shell>', words.completionShell).choices(Object.keys(completionScripts)))
    .addHelpText('after', `\n${words.completionHowTo}`)
    .action((shell: keyof typeof completionScripts) => context.print(completionScripts[shell]));

  // The scripts ask this at each Tab, so they never fall behind the commands.
  program.command('complete-line <line>', { hidden: true }).action((line: string) => {
    for (const { word, description = '' } of candidatesFor(line, program, context.text)) {
      context.print(`${word}\t${plainLine(description)}`);
    }
  });
}
