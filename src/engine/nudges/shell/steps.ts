/** One simple command of a command line. */
export interface ShellStep {
  /** Without its folder or `.exe`, and past any wrapper such as `sudo`, `npx` or `uv run`. */
  program: string;
  /** The program as it was written. */
  path: string;
  args: string[];
  /** The files that its output is redirected to. */
  writes: string[];
}

const token =
  /[ \t]+|\\\r?\n|#[^\n]*|(<<-?[ \t]*\\?["']?([\w.-]+)["']?)|(\d?>&[\d-]|<+)|([\d&]?>[>|]?)|(\$\(|[\n;&|()`])|((?:'[^']*'?|"(?:[^"\\]|\\[\s\S])*"?|\\[\s\S]?|\$(?!\()|[^\s'"\\;&|()<>`$])+)|[\s\S]/y;

const keywords = /^(?:[!{}]|if|then|elif|else|while|until|do|\w+=[\s\S]*)$/;
const wrappers = new Set(
  'sudo env time timeout nice nohup command exec xargs npx bunx pnpx uvx dotenv cross-env xvfb-run corepack fvm'.split(
    ' ',
  ),
);
const runners =
  /^(?:(?:uv|poetry|pipenv|pdm|hatch|rye|conda|pipx) run|(?:bundle|pnpm|npm|yarn|mise) (?:exec|dlx)|python[\d.]* -m|py -m)$/;
const maxLength = 20_000;
const maxSteps = 100;
const maxDepth = 3;

/**
 * Splits a command line into its steps, in order. It only tells words from quotes, comments and here-documents.
 *
 * The guards' parser is not used, for two reasons. It takes about 5 MB and loads only with the first guarded call,
 * while this runs in the engine after every shell call and would put it in everyone's start-up. And it reads whole
 * Bash scripts, while this text may have been cut or be PowerShell. A wrong guess here costs one nudge.
 */
export function shellSteps(command: string, depth = 0): ShellStep[] {
  const text = command.slice(0, maxLength);
  const steps: ShellStep[] = [];
  let words: string[] = [];
  let writes: string[] = [];
  let redirect: string[] | undefined;
  let delimiters: string[] = [];
  const endStep = () => {
    if (words.length + writes.length > 0) steps.push(...stepsOf(words, writes, depth));
    [words, writes, redirect] = [[], [], undefined];
  };

  for (let position = 0; position < text.length && steps.length < maxSteps; ) {
    token.lastIndex = position;
    const [whole = ' ', , delimiter, input, output, separator, word] = token.exec(text) ?? [];
    position += whole.length;
    if (delimiter) delimiters.push(delimiter);
    if (input?.startsWith('<')) redirect = [];
    if (output) redirect = writes;
    if (word) {
      (redirect ?? words).push(unquote(word));
      redirect = undefined;
    }
    if (separator) endStep();
    if (separator === '\n') {
      for (const each of delimiters) position = endOfHereDocument(text, position, each);
      delimiters = [];
    }
  }
  endStep();
  return steps;
}

/** The arguments that are not options. */
export function operandsOf(step: ShellStep): string[] {
  return step.args.filter((arg) => arg !== '' && !arg.startsWith('-'));
}

function stepsOf(words: string[], writes: string[], depth: number): ShellStep[] {
  const [path = '', ...args] = words.slice(programIndex(words));
  const program = nameOf(path);
  const scriptIndex = /^(?:ba|z|da)?sh$/.test(program) ? args.findIndex((arg) => /^-[a-z]*c$/.test(arg)) + 1 : 0;
  if (scriptIndex > 0 && depth < maxDepth) return shellSteps(args[scriptIndex] ?? '', depth + 1);
  return [{ program, path, args, writes }];
}

function programIndex(words: string[]): number {
  let index = 0;
  const skipWhile = (pattern: RegExp) => {
    while (pattern.test(words[index] ?? '')) index++;
  };
  for (;;) {
    skipWhile(keywords);
    const name = nameOf(words[index] ?? '');
    const lead = `${name} ${words.slice(index + 1, index + 3).join(' ')}`;
    const inContainer = /^(?:docker|podman)(?:( compose)|-compose)? (?:exec|run)\b/.exec(lead);
    if (name === 'command' && /^-[vV]$/.test(words[index + 1] ?? '')) return index;
    if (wrappers.has(name)) index += 1;
    else if (runners.test(`${name} ${words[index + 1]}`)) index += 2;
    else if (inContainer) index += inContainer[1] ? 3 : 2;
    else return index;
    skipWhile(/^-|^\d+[smh]?$/);
    if (inContainer) index += 1;
  }
}

function nameOf(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return name.replace(/\.(?:exe|cmd|bat)$|@[\w.]+$/i, '').toLowerCase();
}

function unquote(word: string): string {
  return word.replace(/'([^']*)'?|"((?:[^"\\]|\\[\s\S])*)"?|\\(\W)/g, (_, a, b, c) => a ?? b ?? c);
}

function endOfHereDocument(text: string, start: number, delimiter: string): number {
  let position = start;
  while (position < text.length) {
    const end = text.indexOf('\n', position) + 1 || text.length;
    if (text.slice(position, end).trim() === delimiter) return end;
    position = end;
  }
  return position;
}
