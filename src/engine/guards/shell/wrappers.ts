import { isOptionWord, type Option, readArguments, readOption } from './arguments.ts';
import { isListed } from './programs.ts';

/** What a program goes on to run: another command's words, or shell source. */
export type Inner = { words: string[] } | { script: string };

interface Wrapper {
  /** Options that take a value. */
  values?: string;
  /** Options whose value is shell source. */
  scripts?: string;
  /** Options with which it runs nothing. */
  idle?: string;
  /** How many operands of its own come before the command. */
  operands?: number;
  /** It joins the remaining words and gives them to a shell. */
  isJoined?: boolean;
}

const packageRunner: Wrapper = { values: '-p --package -w --workspace --from --with --python', scripts: '-c --call' };
const timeout: Wrapper = { values: '-s --signal -k --kill-after', operands: 1 };

/** By program, or by program and subcommands. */
const wrappers = new Map<string, Wrapper>(
  Object.entries({
    sudo: {
      values: '-u --user -g --group -h --host -p --prompt -C -D --chdir -R -r -t -T -U',
      idle: '-l --list -v --validate -e --edit -K -V',
    },
    doas: { values: '-u -a', idle: '-C -L' },
    runuser: { values: '-u --user -g --group', scripts: '-c --command' },
    env: { values: '-u --unset -C --chdir -P -a', scripts: '-S --split-string' },
    'cross-env': {},
    dotenv: { values: '-e -v -f' },
    timeout,
    gtimeout: timeout,
    time: { values: '-f --format -o --output' },
    nice: { values: '-n --adjustment' },
    ionice: { values: '-c --class -n --classdata', idle: '-p' },
    chrt: { operands: 1, idle: '-p' },
    taskset: { operands: 1, idle: '-p' },
    nohup: {},
    setsid: {},
    chronic: {},
    unbuffer: {},
    busybox: {},
    noglob: {},
    builtin: {},
    caffeinate: { values: '-t -w' },
    stdbuf: { values: '-i -o -e --input --output --error' },
    command: { idle: '-v -V' },
    exec: { values: '-a' },
    eval: { isJoined: true },
    watch: { values: '-n --interval', isJoined: true },
    flock: { values: '-w --wait --timeout -E', scripts: '-c --command', operands: 1 },
    chroot: { values: '--userspec --groups', operands: 1 },
    strace: { values: '-e -o -p -s -u -E' },
    'xvfb-run': { values: '-n -s -e -f -w --server-args' },
    xargs: { values: '-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars' },
    parallel: { values: '-j --jobs -n -N -I -a -S --halt --colsep', isJoined: true, idle: '--dry-run' },
    npx: packageRunner,
    bunx: packageRunner,
    uvx: packageRunner,
    'npm exec': packageRunner,
    'pnpm exec': {},
    'pnpm dlx': packageRunner,
    'yarn exec': {},
    'yarn dlx': packageRunner,
    'uv run': { values: '--with --python -p --project --directory --package --group --extra --env-file' },
    'poetry run': {},
    'pipenv run': {},
    'pipx run': { values: '--spec --python' },
    'conda run': { values: '-n --name -p --prefix --cwd' },
    'bundle exec': {},
    'direnv exec': { operands: 1 },
    'git bisect run': {},
    'git submodule foreach': { isJoined: true },
  } satisfies Record<string, Wrapper>),
);

const wrappersWithSubcommands = new Set(
  [...wrappers.keys()].filter((name) => name.includes(' ')).map((name) => name.split(' ')[0]),
);
const shells = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh', 'ash', 'fish']);

/** The commands that this one runs on this machine. `input` is its standard input, where the script spells it out. */
export function unwrap(program: string, words: string[], input: string | undefined): Inner[] {
  if (shells.has(program)) return unwrapShell(words, input);
  if (program === 'source' || program === '.') return words[0] === '/dev/stdin' ? asScript(input) : [{ words }];
  if (program === 'find') return unwrapFind(words);
  if (program === 'trap') return words.length > 1 ? asScript(words[words[0] === '--' ? 1 : 0]) : [];
  if (program === 'su' || program === 'script') return scriptAfter(words, /^(?:-[a-z]*c|--command)$/);
  if (/^python[\d.]*$/.test(program)) return unwrapPython(words);
  const wrapper = wrappers.get(program);
  if (wrapper) return unwrapWith(wrapper, words, program === 'xargs' ? input : undefined);
  return [...unwrapSubcommand(program, words), ...usualSpelling(program, words)];
}

function unwrapWith(wrapper: Wrapper, words: string[], appended?: string): Inner[] {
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
  if (uses(wrapper.idle) || uses('--help --version')) return [];
  const rest = words.slice(index);
  const script = uses(wrapper.scripts)?.value;
  if (script !== undefined) return asScript([script, ...rest].join(' '));
  if (wrapper.isJoined) return asScript(rest.join(' '));
  const extra = appended === undefined || uses('-I -J -i') ? [] : appended.split(/\s+/).filter(Boolean);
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
  return index >= words.length || letters.includes('s') ? asScript(input) : [{ words: words.slice(index) }];
}

function unwrapFind(words: string[]): Inner[] {
  const commands: { words: string[] }[] = [];
  let current: string[] | undefined;
  for (const word of words) {
    if (!current && /^-(?:exec|ok)(?:dir)?$/.test(word)) {
      current = [];
      commands.push({ words: current });
    } else if (word === ';' || (word === '+' && current?.at(-1) === '{}')) current = undefined;
    else current?.push(word);
  }
  return commands;
}

function unwrapPython(words: string[]): Inner[] {
  const index = words.findIndex((word) => word === '-m' || word === '-c' || !isOptionWord(word));
  if (index < 0 || words[index] === '-c') return [];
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
