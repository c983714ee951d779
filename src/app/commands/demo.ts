import type { Command } from 'commander';
import type { CommandContext } from './context.ts';

export function addDemoCommand(program: Command, context: CommandContext): void {
  program
    .command('demo')
    .description(context.text.demo.command)
    .action(async () => {
      const { runDemo } = await import('../demo/run.ts');
      process.exitCode = await runDemo(context);
    });
}
