import { type Command, type CommanderError, Help, type HelpConfiguration } from 'commander';
import type { AppText } from '../../messages/table.ts';
import { widthOf } from '../../ui/cells.ts';
import { wrapText } from '../../ui/wrap.ts';
import type { CommandContext } from '../context.ts';

/** Narrower than this, a wrapped description is harder to read than a long line. */
const leastWrapColumns = 20;

type Words = AppText['commands'];

/** Help or a usage error has been printed, and nothing is left to say. */
export class UsageExit extends Error {
  constructor(readonly status: number) {
    super();
  }
}

/** Commander speaks only English and exits by itself. This gives a command and all below it our words and streams. */
export function adoptUsage(command: Command, context: CommandContext): void {
  const words = context.text.commands;
  command
    .helpOption('-h, --help', words.helpOption)
    .configureHelp(helpIn(words))
    .configureOutput({
      writeOut: (text) => context.print(text.trimEnd()),
      writeErr: (text) => context.warn(text.trimEnd()),
      outputError: () => {},
    })
    .exitOverride((error) => {
      if (error.exitCode !== 0 && error.code !== 'commander.help') {
        context.warn(`ctx-claude: ${explain(error, words)}\n${words.seeHelp(commandLine(command))}`);
      }
      throw new UsageExit(error.exitCode);
    });
  if (command.commands.length > 0) command.helpCommand('help [command]', words.helpCommand);
  for (const child of command.commands) adoptUsage(child, context);
}

function helpIn(words: Words): HelpConfiguration {
  const titles: Record<string, string> = {
    'Usage:': words.usageTitle,
    'Arguments:': words.argumentsTitle,
    'Options:': words.optionsTitle,
    'Commands:': words.commandsTitle,
  };
  const translateNotes = (text: string) =>
    text.replace(/(?<=\(|, )choices: /, words.choicesNote).replace(/(?<=\(|, )default: /, words.defaultNote);
  const usual = new Help();
  return {
    styleTitle: (title) => titles[title] ?? title,
    optionDescription: (option) => translateNotes(usual.optionDescription(option)),
    argumentDescription: (argument) => translateNotes(usual.argumentDescription(argument)),
    displayWidth: widthOf,
    // Chinese has no spaces to break at.
    boxWrap: (text, width) => wrapText(text, Math.max(width, leastWrapColumns)).join('\n'),
    minWidthToWrap: leastWrapColumns,
  };
}

function explain({ code, message }: CommanderError, words: Words): string {
  const [first = '', second = ''] = [...message.matchAll(/'(.*?)'(?=[\s.]|$)/gs)].map(([, quoted]) => quoted);
  const nearest = message.match(/\(Did you mean (?:one of )?(.+)\?\)$/)?.[1];
  switch (code) {
    case 'commander.unknownCommand':
      return words.unknownCommand(first, nearest);
    case 'commander.unknownOption':
      return words.unknownOption(first, nearest);
    case 'commander.missingArgument':
      return words.missing(`<${first}>`);
    case 'commander.missingMandatoryOptionValue':
      return words.missing(first);
    case 'commander.optionMissingArgument':
      return words.needsValue(first);
    case 'commander.excessArguments':
      return words.tooManyArguments;
    case 'commander.conflictingOption':
      return words.conflictingOptions(first, second);
    case 'commander.invalidArgument': {
      const [name, value] = message.startsWith('error: option') ? [first, second] : [`<${second}>`, first];
      const reason = message.match(/ is invalid(?: for argument '.*?')?\. (.*)$/s)?.[1] ?? '';
      const choices = reason.match(/^Allowed choices are (.*)\.$/)?.[1];
      return words.invalidValue(name, value, choices ? words.allowedChoices(choices) : reason);
    }
    default:
      return message.replace(/^error: /, '');
  }
}

function commandLine(command: Command): string {
  return command.parent ? `${commandLine(command.parent)} ${command.name()}` : command.name();
}
