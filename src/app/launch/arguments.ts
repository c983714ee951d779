export interface Invocation {
  /** For `claude`, untouched. */
  args: string[];
  /** Each `KEY=VALUE` given to `--ctx-set`. */
  overrides: string[];
  /** The conversation from whose handoff `ctx resume` has this launch start. */
  handoffOf?: string;
}

const settingFlag = '--ctx-set';

/** With those that `claude --help` does not list. For any other word, `subcommand.ts` asks Claude Code. */
const subcommands = new Set(
  `accept-program agents apply-project-settings attach auth auto-mode bridge daemon doctor gateway import install kill logs
  mcp plugin plugins project purge rc remote remote-control respawn rm sandbox self-hosted-agent-proxy self-hosted-runner
  setup-token stop sync ultrareview update upgrade`.split(/\s+/),
);
/** With one of these there is no conversation in this terminal. A short one may close a cluster, as in `-cp`. */
const plainOption = /^(?:--(?:print|help|version|bg|background|desktop|tmux)(?:=|$)|-c*[phvV])/;
/** Options that never take a value. Any other is taken to own the word after it. */
const switchOption =
  /^(?:-c|--(?:no-.*|allow-.*|dangerously-.*|ax-screen-reader|bare|brief|chrome|continue|disable-slash-commands|fork-session|ide|restricted|safe-mode|strict-mcp-config|verbose))$/;
const listOption = /^--(?:add-dir|(?:dis)?allowed(?:Tools|-tools)|betas|file|mcp-config|tools)$/;
/** Their value is free text, which may well begin with a dash. */
const textOption = /^(?:-n|--(?:name|(?:append-)?system-prompt))$/;

/** Takes our own flag out. Everything after `--` is Claude Code's. */
export function splitArguments(argv: string[]): Invocation {
  const args: string[] = [];
  const overrides: string[] = [];
  for (let index = 0; index < argv.length; index++) {
    const word = argv[index] ?? '';
    if (word === '--') return { args: [...args, ...argv.slice(index)], overrides };
    if (word === settingFlag) overrides.push(argv[++index] ?? '');
    else if (word.startsWith(`${settingFlag}=`)) overrides.push(word.slice(settingFlag.length + 1));
    else args.push(...argv.slice(index, (textOption.test(word) ? ++index : index) + 1));
  }
  return { args, overrides };
}

/** Whether these arguments start an interactive conversation. */
export function startsConversation(args: string[]): boolean {
  const { options, firstWord = '' } = readWords(args);
  return !subcommands.has(firstWord) && !options.some((option) => plainOption.test(option));
}

export function isPrintMode(args: string[]): boolean {
  const { options, firstWord = '' } = readWords(args);
  return !subcommands.has(firstWord) && options.some((option) => /^(?:--print$|-c*p)/.test(option));
}

/** The first argument that is no option, if it has the shape of a subcommand's name. */
export function possibleSubcommand(args: string[]): string | undefined {
  return readWords(args).firstWord?.match(/^[a-z][a-z\d-]*$/)?.[0];
}

export function hasOption(args: string[], name: string): boolean {
  return readWords(args).options.includes(name);
}

function readWords(args: string[]): { options: string[]; firstWord?: string } {
  const options: string[] = [];
  let firstWord: string | undefined;
  let valuesOwed = 0;
  for (let index = 0; index < args.length && args[index] !== '--'; index++) {
    const word = args[index] ?? '';
    if (!word.startsWith('-')) {
      if (valuesOwed-- <= 0) firstWord ??= word;
      continue;
    }
    options.push(word);
    if (textOption.test(word)) index++;
    const isComplete = switchOption.test(word) || textOption.test(word) || word.includes('=');
    valuesOwed = isComplete ? 0 : listOption.test(word) ? args.length : 1;
  }
  return { options, firstWord };
}
