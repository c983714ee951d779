import { readArguments } from '../shell/arguments.ts';
import { baseName, pathFrom } from '../shell/paths.ts';
import type { SimpleCommand } from '../shell/script.ts';
import { generatedBy } from './generated.ts';
import type { FileChange, UnnamedChange } from './work.ts';

type ShellChange = FileChange | UnnamedChange;

interface Line {
  program: string;
  operands: string[];
  /** Each option's value by its name. It is empty for a switch. */
  options: Map<string, string>;
  command: SimpleCommand;
}

/** These name their files on another command's behalf, or name files of another machine. */
const suppliesFiles = /^(?:xargs|find|fd|parallel)$/;
const runsElsewhere = /^(?:ssh|docker|podman|kubectl)$/;
export const temporaryPath = /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders)|dev|proc)(?:\/|$)/;

/** What one command of a script does to files, if it succeeds. */
export function changesBy(command: SimpleCommand, cwd: string): ShellChange[] {
  const { program, words, wrappers } = command;
  if (wrappers.some((wrapper) => runsElsewhere.test(wrapper.program))) return [];
  const read = readArguments(program, words);
  const operands = read.flatMap((argument) => (argument.kind === 'operand' && argument.word ? [argument.word] : []));
  const options = new Map(
    read.flatMap((argument) =>
      argument.kind === 'option' ? argument.names.map((name) => [name, argument.value ?? ''] as const) : [],
    ),
  );
  const line = { program, operands, options, command };
  const own = command.isWrapper ? [] : namedBy(line);
  const isSupplied = wrappers.some((wrapper) => suppliesFiles.test(wrapper.program));
  const start = command.folder === undefined ? undefined : pathFrom(cwd, command.folder);
  const folder = program === 'git' ? pathFrom(start, options.get('-C') ?? '.') : start;
  const changes = [...(own && !(isSupplied && own.length > 0) ? own : [undefined]), ...redirected(command)];
  return changes.flatMap((change): ShellChange[] => {
    const path = change && pathFrom(folder, change.path);
    if (!change || !path) return /^\$\{?TMP/.test(change?.path ?? '') ? [] : [unnamed(command)];
    if (temporaryPath.test(path) && !path.startsWith(`${cwd || '.'}/`)) return [];
    const renamedFrom = change.renamedFrom && pathFrom(folder, change.renamedFrom);
    return [{ ...change, path, ...(renamedFrom && { renamedFrom }) }];
  });
}

function unnamed({ program, words }: SimpleCommand): UnnamedChange {
  return { type: 'unnamed-files', command: [program, ...words].join(' ') };
}

function redirected({ redirections, wrappers }: SimpleCommand): FileChange[] {
  const targets = wrappers.length > 0 ? [] : redirections.map((text) => /^&?>[>|]? (.+)/.exec(text)?.[1]);
  return edited(targets.filter((path) => path !== undefined).filter(isNoLog));
}

/** Undefined when it changes files that it does not name. */
function namedBy(line: Line): FileChange[] | undefined {
  const { program, operands, options, command } = line;
  const has = (...names: string[]) => names.some((name) => options.has(name));
  if (has('--help', '--dry-run')) return [];
  switch (program) {
    case 'git':
      return namedByGit(line);
    case 'rm':
    case 'unlink':
    case 'trash':
      return operands.length > 0 ? deleted(operands) : undefined;
    case 'mv':
    case 'cp':
    case 'ln':
      return transferred(operands, options.get('-t'), program === 'mv');
    case 'touch':
    case 'tee':
    case 'sponge':
      return edited(operands.filter(isNoLog));
    case 'sed':
    case 'gsed':
    case 'perl':
    case 'yq': {
      if (!has('-i', '--in-place', '--inplace')) return [];
      const hasScriptOption = has('-e', '--expression', '-f') || (program === 'perl' && has('-E'));
      // BSD sed takes the backup's ending as a word of its own.
      const files = operands.filter((word) => !/^(?:\.bak|\.orig|e|eval)$/.test(word)).slice(hasScriptOption ? 0 : 1);
      return files.length > 0 ? edited(files) : undefined;
    }
    case 'patch':
      return patched(command.input);
    case 'curl':
      return edited([options.get('-o') ?? options.get('--output') ?? ''].filter((path) => path.length > 1));
    default:
      if (/^(?:python[\d.]*|node|ruby)$/.test(program) || (program === 'bun' && has('-e')))
        return writtenByCode(command);
      return generatedBy(program, operands, [...options.keys()])?.map((path) => ({ ...edit(path), isGenerated: true }));
  }
}

function namedByGit({ operands: [verb = '', ...paths], options, command }: Line): FileChange[] | undefined {
  const { words } = command;
  if (verb === 'rm') return options.has('--cached') || options.has('-n') ? [] : deleted(paths);
  if (verb === 'mv') return transferred(paths, undefined, true);
  if (verb === 'restore') return options.has('--staged') && !options.has('--worktree') ? [] : restored(paths);
  if (verb === 'apply') return options.has('--check') || options.has('--stat') ? [] : patched(command.input);
  if (verb === 'checkout' && words.includes('--')) return restored(words.slice(words.indexOf('--') + 1));
  if (verb === 'submodule' && paths[0] === 'add') return edited(['.gitmodules', ...paths.slice(2)]);
  const changesTree =
    /^(?:pull|merge|rebase|cherry-pick|revert|am)$/.test(verb) ||
    (verb === 'stash' && !/^(?:list|show|drop|clear)$/.test(paths[0] ?? '')) ||
    (verb === 'reset' && options.has('--hard')) ||
    (/^(?:checkout|switch)$/.test(verb) && paths.length > 0);
  return changesTree ? undefined : [];
}

function transferred(operands: string[], intoFolder: string | undefined, isMove: boolean): FileChange[] | undefined {
  const sources = intoFolder ? operands : operands.slice(0, -1);
  const target = intoFolder ?? operands.at(-1) ?? '';
  if (sources.length === 0) return undefined;
  return sources.flatMap((source) => {
    // Without the disk to ask, a file that goes to a name with no ending goes into a folder.
    const looksLikeFolder =
      /.\.\w+$/.test(baseName(source)) && !baseName(target).includes('.') && !/file$/.test(target);
    const isInto = intoFolder || sources.length > 1 || /(?:^\.\.?|\/\.?)$/.test(target) || looksLikeFolder;
    const path = isInto ? `${target}/${baseName(source)}` : target;
    return isMove ? [...deleted([source]), { ...edit(path), renamedFrom: source }] : [edit(path)];
  });
}

function patched(diff = ''): FileChange[] | undefined {
  const changes = [...diff.matchAll(/^--- (?:a\/)?(\S+).*\n\+\+\+ (?:b\/)?(\S+)/gm)].flatMap(
    ([, from = '', to = '']) => (to === '/dev/null' ? deleted([from]) : edited([to])),
  );
  return changes.length > 0 ? changes : undefined;
}

/** A script given on the line. Only a path that is spelled out, in the call or in a variable, can be followed. */
function writtenByCode({ words, input = '' }: SimpleCommand): FileChange[] | undefined {
  const code = [...words, input].join('\n');
  const writes =
    /(?:\bopen\((?=[^(),]{1,200}, ?["'][wa])|(?:writeFile(?:Sync)?|File\.write|Bun\.write)\()([^(),]{1,200}),|\bPath\(([^()]{1,200})\)\.write_text\(|\b(\w{1,40})\.write_text\(/g;
  const paths = [...code.matchAll(writes)].map((match) => {
    const target = match[1] ?? match[2] ?? match[3] ?? '';
    const assigned =
      /^\w+$/.test(target) && new RegExp(`\\b${target} ?= ?(?:[\\w.]*Path\\()?(["'][^"'\\n]+["'])`).exec(code);
    return /^["']([^"']+)["']$/.exec(assigned ? (assigned[1] ?? '') : target)?.[1];
  });
  const named = paths.filter((path) => path !== undefined);
  return named.length === 0 && paths.length > 0 ? undefined : edited(named);
}

function isNoLog(path: string): boolean {
  return !/\.(?:log|out|pid)$/.test(path);
}

function edit(path: string): FileChange {
  return { type: 'file', path, change: 'edited' };
}

function edited(paths: string[]): FileChange[] {
  return paths.map(edit);
}

function restored(paths: string[]): FileChange[] {
  return paths.map((path) => ({ ...edit(path), isRestored: true }));
}

function deleted(paths: string[]): FileChange[] {
  return paths.map((path) => ({ type: 'file', path, change: 'deleted' }));
}
