import { isOptionWord } from '../../shell/arguments.ts';
import { grammarOf, isListed } from '../../shell/programs.ts';
import type { SimpleCommand } from '../../shell/script.ts';

/** Their arguments are text, or names to look up. */
const runsNothing =
  'echo printf print say logger notify-send banner cowsay figlet man info help tldr cheat which type whereis hash ' +
  'command alias history ag ack pgrep pkill killall ls cd test [ : true false claude codex ctx-claude';
const installVerb = /^(?:install|uninstall|reinstall|add|remove|upgrade|update|search|info|use|plugin|-S)$/;
/** A wrapper's own arguments are few. */
const maxOwnWords = 8;

/**
 * New wrappers appear all the time. So where a program that we do not know is given a well-known command as separate
 * words, as in `with-secrets prod git push -f`, it is taken to run that command.
 */
export function withGuessedCommand(command: SimpleCommand): SimpleCommand[] {
  const { program, words } = command;
  if (command.isWrapper || grammarOf(program) || isListed(runsNothing, program)) return [command];
  const start = words.slice(0, maxOwnWords).findIndex((word, index) => startsCommand(word, words[index + 1]));
  const own = words.slice(0, start);
  if (start < 0 || own.some((word) => installVerb.test(word))) return [command];
  const [inner = '', ...rest] = words.slice(start);
  const wrappers = [...command.wrappers, { ...command, words: own }];
  return [command, { ...command, path: inner, program: inner, words: rest, wrappers }];
}

function startsCommand(word: string, next: string | undefined): boolean {
  const grammar = grammarOf(word);
  return grammar !== undefined && next !== undefined && (grammar.bySubcommand !== undefined || isOptionWord(next));
}
