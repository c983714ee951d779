import { Command } from 'commander';
import { version } from '../../../../package.json';
import { addCompletionCommand } from '../completion.ts';
import { addConfigCommand } from '../config.ts';
import type { CommandContext } from '../context.ts';
import { addDemoCommand } from '../demo.ts';
import { addDoctorCommand } from '../doctor.ts';
import { addGuardCommand } from '../guard.ts';
import { addHandoffCommand } from '../handoff.ts';
import { addMemoryCommand } from '../memory.ts';
import { addReportCommand } from '../report.ts';
import { addResumeCommand } from '../resume.ts';
import { addSearchCommand } from '../search.ts';
import { addStatusCommand } from '../status.ts';
import { adoptUsage } from './usage.ts';

/** In the order of the help. */
const commands = [
  addDemoCommand,
  addDoctorCommand,
  addResumeCommand,
  addStatusCommand,
  addReportCommand,
  addConfigCommand,
  addHandoffCommand,
  addSearchCommand,
  addMemoryCommand,
  addGuardCommand,
  addCompletionCommand,
];

export function buildProgram(context: CommandContext): Command {
  const words = context.text.commands;
  const program = new Command('ctx-claude ctx')
    .description(words.about)
    // Otherwise `guard test "node --version"` and the like could be read as our own option.
    .enablePositionalOptions()
    .version(version, '-v, --version', words.versionOption)
    .option('--ctx-set <key=value>', words.overrideOption)
    .addHelpText('after', `\n${words.launching}`);
  for (const add of commands) add(program, context);
  adoptUsage(program, context);
  return program;
}
