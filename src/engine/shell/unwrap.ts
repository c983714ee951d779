import { isOptionWord, type Option, readArguments, readOption } from './arguments.ts';
import { isListed } from './programs.ts';
import { packageRunner, type Wrapper, wrappers } from './wrappers.ts';

/** What a program goes on to run: another command's words, or shell source. */
export type Inner = { words: string[] } | { script: string };

const wrappersWithSubcommands = new Set(
  [...wrappers.keys()].filter((name) => name.includes(' ')).map((name) => name.split(' ')[0]),
);
/** Any other first word after `yarn` or `pnpm` is a script or an installed program. */
const packageManagerVerbs =
  'add install i remove rm run test link ln unlink ls list update up publish patch env config why';
const tmuxVerb = /^(?:new(?:w|-session|-window)?|split(?:w|-window)|send(?:-keys)?|run(?:-shell)?)$/;
/** Bounds the commands that are followed after a `;`. */
const maxTmuxWords = 100;
const shells = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh', 'ash', 'fish']);

/** The commands that this one runs. `input` is its standard input, where the script spells it out. */
export function unwrap(program: string, words: string[], input: string | undefined): Inner[] {
  if (shells.has(program)) return unwrapShell(words, input);
  if (program === 'source' || program === '.') return unwrapScriptFile(words, input);
  if (program === 'find') return unwrapFind(words, /^-(?:exec|ok)(?:dir)?$/);
  if (program === 'fd' || program === 'fdfind') return unwrapFind(words, /^(?:-[xX]|--exec(?:-batch)?)$/);
  if (program === 'concurrently') return words.filter((word) => !isOptionWord(word)).flatMap(asScript);
  if (program === 'trap') return words.length > 1 ? asScript(words[words[0] === '--' ? 1 : 0]) : [];
  if (program === 'su' || program === 'script') {
    const scripts = scriptAfter(words, /^(?:-[a-z]*c|--command)$/);
    return scripts.length > 0 ? scripts : asScript(input);
  }
  if (program === 'tmux') return unwrapTmux(words);
  if (/^(?:python[\d.]*|py|pypy3?)$/.test(program)) return unwrapPython(words);
  const withSubcommand = wrappers.get(`${program} ${words[0]}`);
  if (withSubcommand) return unwrapWith(withSubcommand, words.slice(1));
  const wrapper = wrappers.get(program);
  if (wrapper) return unwrapWith(wrapper, words, input, program === 'xargs');
  return [...unwrapSubcommand(program, words), ...usualSpelling(program, words)];
}

/** The words that come before what is run. */
export function wordsBefore(inner: Inner, words: string[]): string[] {
  const start = 'words' in inner ? inner.words[0] : inner.script;
  const index = words.findIndex((word) => start?.startsWith(word));
  return index < 0 ? words : words.slice(0, index);
}

function unwrapWith(wrapper: Wrapper, words: string[], input?: string, addsInput = false): Inner[] {
  if (wrapper.after) {
    const start = words.findIndex((word) => isListed(wrapper.after, word)) + 1;
    if (start === 0) return [];
    return wrapper.isJoined ? asScript(words[start]) : [{ words: words.slice(start) }];
  }
  const takesValue = (name: string) => isListed(wrapper.values, name) || isListed(wrapper.scripts, name);
  let ownOperands = wrapper.operands ?? 0;
  let index = 0;
  const options: Option[] = [];
  while (index < words.length) {
    const word = words[index] ?? '';
    if (word.startsWith('-')) {
      const option = readOption(word, words[index + 1], takesValue);
      options.push(option);
      index += option.words.length;
    } else if (ownOperands-- > 0) index++;
    else break;
  }
  const uses = (list: string | undefined) => options.find(({ names }) => names.some((name) => isListed(list, name)));
  const rest = words.slice(index);
  if (uses(wrapper.idle) || uses('--help --version') || isListed(wrapper.own, rest[0] ?? '')) return [];
  const script = uses(wrapper.scripts)?.value;
  if (script !== undefined) return asScript([script, ...rest].join(' '));
  if (wrapper.isJoined || (uses(wrapper.shells) && rest.length <= 1)) return asScript(rest.join(' ') || input);
  const extra = !addsInput || input === undefined || uses('-I -J -i') ? [] : input.split(/\s+/).filter(Boolean);
  // `npx prisma@5 migrate` runs `prisma`.
  if (wrapper === packageRunner && rest[0]) rest[0] = rest[0].replace(/(?<=.)@[\w.^~-]*$/, '');
  return rest.length > 0 ? [{ words: [...rest, ...extra] }] : [];
}

function unwrapShell(words: string[], input: string | undefined): Inner[] {
  let letters = '';
  let index = 0;
  for (; /^[-+]/.test(words[index] ?? ''); index++) {
    const word = words[index] ?? '';
    if (/^-[a-z]+$/i.test(word)) letters += word;
    if (/^(?:[-+][a-zA-Z]*[oO]|--rcfile|--init-file)$/.test(word)) index++;
  }
  if (letters.includes('n')) return [];
  if (letters.includes('c')) return asScript(words[index]);
  return index >= words.length || letters.includes('s') ? asScript(input) : unwrapScriptFile(words.slice(index), input);
}

/** We do not read files, but a guard on `deploy.sh` should see `bash deploy.sh`. */
function unwrapScriptFile(words: string[], input: string | undefined): Inner[] {
  return words[0] === '/dev/stdin' || words[0]?.startsWith('<(') ? asScript(input) : [{ words }];
}

function unwrapFind(words: string[], action: RegExp): Inner[] {
  const commands: { words: string[] }[] = [];
  let current: string[] | undefined;
  for (const word of words) {
    if (!current && action.test(word)) {
      current = [];
      commands.push({ words: current });
    } else if (word === ';' || (word === '+' && current?.at(-1) === '{}')) current = undefined;
    else current?.push(word);
  }
  return commands;
}

/** What a new pane runs, and what is typed into one. */
function unwrapTmux(words: string[]): Inner[] {
  const start = words.findIndex((word) => tmuxVerb.test(word));
  if (start < 0) return [];
  const end = words.includes(';', start) ? words.indexOf(';', start) : words.length;
  const isTyping = words[start]?.startsWith('send');
  const own = words.slice(start + 1, end);
  const typed = own.map((word) => (/^(?:Enter|C-[a-z])$/.test(word) ? '\n' : word === 'Space' ? '' : word));
  const wrapper = { values: isTyping ? '-t -N' : '-c -e -F -l -n -s -t -x -y', isJoined: true };
  return [...unwrapWith(wrapper, isTyping ? typed : own), ...unwrapTmux(words.slice(end, end + maxTmuxWords))];
}

function unwrapPython(words: string[]): Inner[] {
  const index = words.findIndex(
    (word, at) => /^-[mc]$/.test(word) || !(isOptionWord(word) || /^-[WX]$/.test(words[at - 1] ?? '')),
  );
  if (index < 0 || words[index] === '-c' || words[index] === '-') return [];
  return [{ words: words.slice(words[index] === '-m' ? index + 1 : index) }];
}

function unwrapSubcommand(program: string, words: string[]): Inner[] {
  if (!wrappersWithSubcommands.has(program)) return [];
  let name = program;
  let index = 0;
  for (const argument of readArguments(program, words).slice(0, 16)) {
    index += argument.kind === 'option' ? argument.words.length : 1;
    if (argument.kind !== 'operand') continue;
    name += ` ${argument.word}`;
    if (name === 'git rebase') return scriptAfter(words.slice(index), /^(?:-x|--exec)$/);
    const wrapper = wrappers.get(name);
    if (wrapper) return unwrapWith(wrapper, words.slice(index));
    const runsBinary = (program === 'yarn' || program === 'pnpm') && name === `${program} ${argument.word}`;
    if (runsBinary && !isListed(packageManagerVerbs, argument.word)) return [{ words: words.slice(index - 1) }];
  }
  return [];
}

/** Other names for one command, so that a guard on the usual one covers them. */
function usualSpelling(program: string, words: string[]): Inner[] {
  if (/^pip\d[\d.]*$/.test(program)) return [{ words: ['pip', ...words] }];
  if (program === 'docker-compose') return [{ words: ['docker', 'compose', ...words] }];
  if (program !== 'npm' && program !== 'pnpm') return [];
  const first = readArguments(program, words).find((argument) => argument.kind === 'operand')?.word;
  const isInstall = first === 'i' || (first === 'add' && program === 'npm');
  return isInstall ? [{ words: [program, ...words.with(words.indexOf(first), 'install')] }] : [];
}

function scriptAfter(words: string[], option: RegExp): Inner[] {
  return words.flatMap((word, index) => {
    if (option.test(word)) return asScript(words[index + 1]);
    const equals = word.indexOf('=');
    return equals > 0 && option.test(word.slice(0, equals)) ? asScript(word.slice(equals + 1)) : [];
  });
}

function asScript(script: string | undefined): Inner[] {
  return script ? [{ script }] : [];
}
