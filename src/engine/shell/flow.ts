import type { SyntaxNode } from 'unbash';
import { pathFrom } from './paths.ts';

/** What becomes of a command's exit status and output. */
export interface Flow {
  /** The script cannot succeed unless this command ran and succeeded. */
  isStatusKept: boolean;
  /** The script may end while it still runs. */
  isBackground: boolean;
  /** The words of each command that its output passes through, in order. A compound command has none. */
  filters: string[][];
}

/** What earlier commands have set in the shell that runs this one. */
export interface Shell {
  folder?: string;
  exitsOnError?: boolean;
  hasPipefail?: boolean;
}

export const startingFlow: Flow = { isStatusKept: true, isBackground: false, filters: [] };

/** Whoever reads `filters` gives up on a long pipeline anyway, and copying them all would take quadratic time. */
const maxFilters = 8;
const passesStatusOn = new Set(['Subshell', 'BraceGroup', 'Redirected']);
const dropsStatus = new Set(['watch', 'find', 'fd', 'trap', 'setsid', 'script', 'concurrently']);

export function flowOfChild(node: SyntaxNode, child: SyntaxNode, flow: Flow, shell: Shell): Flow {
  const keptIf = (condition: boolean) => (condition ? flow : { ...flow, isStatusKept: false });
  switch (node.type) {
    case 'Script':
    case 'CompoundList': {
      // `set -e` overlooks a failure inside a list of `&&`.
      const stopsShell = shell.exitsOnError === true && child.type === 'Statement' && child.command.type !== 'AndOr';
      return keptIf(stopsShell || child === node.commands.at(-1));
    }
    case 'Statement':
      return node.background ? { ...flow, isStatusKept: false, isBackground: true } : flow;
    case 'AndOr': {
      // `|| exit 1` passes a failure on.
      const passesFailure = /^exit(?: [1-9]\d*| \$\?)?$/.test(wordsOf(node.commands.at(-1) ?? node).join(' '));
      if (passesFailure && child === node.commands.at(-1)) return keptIf(false);
      const lastOr = node.operators.lastIndexOf('||', passesFailure ? -2 : -1);
      return keptIf(lastOr < 0 || child.pos > (node.commands[lastOr + 1]?.pos ?? 0));
    }
    case 'Pipeline': {
      const next = node.commands.findIndex(({ pos }) => pos > child.pos);
      const later = next < 0 ? [] : node.commands.slice(next, next + maxFilters);
      const isNegated = node.prefixes.some(({ type }) => type === 'Negation');
      const filters = [...later.map(wordsOf), ...flow.filters].slice(0, maxFilters);
      return { ...keptIf(!isNegated && (next < 0 || shell.hasPipefail === true)), filters };
    }
    default:
      return keptIf(passesStatusOn.has(node.type));
  }
}

/** The flow of a command that `program` runs. `words` are the wrapper's own. */
export function flowInside(program: string, words: string[], flow: Flow): Flow {
  const isDetached =
    /^(?:docker|podman)$/.test(program) && words.some((word) => /^(?:-[it]*d[it]*|--detach)$/.test(word));
  if (isDetached) return { ...flow, isStatusKept: false, isBackground: true };
  return dropsStatus.has(program) ? { ...flow, isStatusKept: false } : flow;
}

/** Follows `cd` and `set`. */
export function shellAfter(shell: Shell, [program, ...words]: string[]): Shell {
  if (program === 'popd') return { ...shell, folder: undefined };
  if (program === 'cd' || program === 'pushd') {
    const target = words.find((word) => !/^-[LP-]$/.test(word)) ?? '~';
    return { ...shell, folder: target === '-' ? undefined : pathFrom(shell.folder, target) };
  }
  if (program !== 'set') return shell;
  const turned = (letter: RegExp, name: string) => {
    const flag = words.find((word, index) => letter.test(word) || words[index + 1] === name);
    return flag?.startsWith('-');
  };
  return {
    ...shell,
    exitsOnError: turned(/^[-+][a-zA-Z]*e/, 'errexit') ?? shell.exitsOnError,
    hasPipefail: turned(/^$/, 'pipefail') ?? shell.hasPipefail,
  };
}

function wordsOf(node: SyntaxNode): string[] {
  if (node.type !== 'Command' || !node.name) return [];
  return [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text));
}
