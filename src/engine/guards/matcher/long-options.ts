import { isListed, takesAbbreviations } from '../../shell/programs.ts';
import { type ReadCommand, readCommand } from './spellings.ts';

/** Options in their own right that are also the start of others, as `--force` is of `--force-with-lease`. */
const wholeOptions =
  '--all --color --data --delete --edit --exclude --file --force --global --ignore --include --keep --merge --no-verify ' +
  '--output --prune --remote --save --set-upstream --stat --tag --update --user';

/** `--replicas=0` is still that flag, so only an exception is undone by all of these. */
const offValues = { match: /^false$/i, unless: /^(?:false|f|0|no|n|off|none)$/i };

/**
 * The command with its long options as the program reads them: those that `source` names are spelled out, and those
 * that are switched off are gone.
 */
export function asProgramReads(command: ReadCommand, source: string, side: keyof typeof offValues): ReadCommand {
  const end = command.words.includes('--') ? command.words.indexOf('--') : command.words.length;
  const written = command.words.slice(0, end);
  if (!written.some((word) => /^--\w|^-\w[\w-]*=/.test(word))) return command;
  const named: string[] = (takesAbbreviations(command.program) && source.match(/--\w[\w-]*/g)) || [];
  const options = written.map((word) => word.replace(/^--\w[\w-]*(?==|$)/, (name) => wholeName(name, named)));
  const switchedOff = new Map<string, boolean>();
  options.forEach((word, index) => {
    const [name = '', value = side === 'unless' && options[index + 1] === 'false' ? 'false' : ''] = word.split('=');
    switchedOff.set(name, offValues[side].test(value) && !source.includes(`${name}=`) && !source.includes(value));
    if (name.startsWith('--no-')) switchedOff.set(`--${name.slice('--no-'.length)}`, true);
  });
  const kept = options.filter((word) => !(word.startsWith('-') && switchedOff.get(word.split('=', 1)[0] ?? '')));
  if (kept.length === written.length && kept.every((word, index) => word === written[index])) return command;
  return readCommand({ ...command, words: [...kept, ...command.words.slice(end)] });
}

function wholeName(name: string, named: string[]): string {
  if (named.includes(name) || isListed(wholeOptions, name)) return name;
  return named.find((flag) => flag.startsWith(name)) ?? name;
}
