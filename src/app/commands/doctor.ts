import type { Command } from 'commander';
import type { CommandContext } from './context.ts';

export function addDoctorCommand(program: Command, context: CommandContext): void {
  program
    .command('doctor')
    .description(context.text.doctor.about)
    .option('--json', context.text.commands.jsonOption)
    .action(async ({ json = false }) => {
      // The checks reach into every feature, which the other commands need not load.
      const { runDoctor } = await import('./doctor/run.ts');
      await runDoctor(context, json);
    });
}
