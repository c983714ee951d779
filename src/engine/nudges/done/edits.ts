import { operandsOf, type ShellStep } from '../shell/steps.ts';

const editTool = /^(?:Edit|Write|MultiEdit|NotebookEdit)$|^mcp__.*__(?:edit|write|replace|insert)_/;

/** No check would say anything about these. */
const inertFile =
  /\.(?:mdx?|markdown|txt|rst|adoc|org|log|out|csv|tsv|bak|orig|tmp|patch|diff|svg|png|jpe?g|pdf|example|sample)$|(?:^|\/)(?:README|LICENSE|CHANGELOG|NOTICE|AUTHORS|CODEOWNERS|\.(?:git|docker|npm|prettier)ignore|\.gitattributes|\.gitkeep|\.editorconfig)$/i;
const buildFile = /(?:^|\/)(?:CMakeLists|requirements[\w-]*)\.txt$/;
const asideFolder = /(?:^|\/)(?:scratchpad|\.claude|\.git|\.vscode|node_modules)\//;
const temporaryFolder = /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders)|dev)\/|^\$\{?TMP/;

/** A shell writes reports and dumps as well as code, so its writes count only for files known to be code. */
const codeFile =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kts?|swift|c|cc|cpp|h|hpp|cs|php|sh|sql|vue|svelte|s?css|exs?|scala|dart|lua|zig|tf|toml|ya?ml|gradle|proto)$|(?:^|\/)(?:Makefile|Dockerfile|(?:package|tsconfig)\.json)$/;
const writesFromScript = /\.write_text\(|writeFile(?:Sync)?\(|open\([^(),]{1,200}, ?\\?["'][wa]/;

/** The file that a successful call of an edit tool changed, if a check could say anything of it. */
export function fileEditedBy(tool: string, input: Record<string, unknown>, cwd: string): string | undefined {
  const path = input.file_path ?? input.notebook_path ?? input.path ?? input.relative_path;
  return editTool.test(tool) && typeof path === 'string' && needsCheck(path, cwd) ? path : undefined;
}

/** The same for one step of `command`. */
export function filesEditedIn(step: ShellStep, command: string, cwd: string): string[] {
  const written = [...step.writes, ...filesWrittenBy(step, command)].filter((path) => codeFile.test(path));
  return [...written, ...filesChangedBy(step)].filter((path) => needsCheck(path, cwd));
}

function filesWrittenBy(step: ShellStep, command: string): string[] {
  if (/^(?:tee|set-content|add-content|out-file)$/.test(step.program)) return operandsOf(step);
  if (/^(?:cp|mv)$/.test(step.program) || `${step.program} ${step.args[0]}` === 'git mv') return step.args.slice(-1);
  const isInlineScript = /^(?:python[\d.]*|node)$/.test(step.program) && /^(?:-[ce]?)?$/.test(step.args[0] ?? '');
  if (!isInlineScript || !writesFromScript.test(command)) return [];
  return [...command.matchAll(/["']([\w./-]{1,200})\\?["']/g)].map((match) => match[1] ?? '');
}

/** Editors change what is already there. Under `xargs` or with a patch the names are unknown, so the program's stands in. */
function filesChangedBy(step: ShellStep): string[] {
  const { program, args } = step;
  if (program === 'patch' || `${program} ${args[0]}` === 'git apply') {
    return args.some((arg) => /^--(?:check|stat|dry-run)$/.test(arg)) ? [] : [program];
  }
  const editor = program === 'find' ? args[args.indexOf('-exec') + 1] : program;
  const isInPlace = args.some((arg) => /^-[nprE0]*i(?:[.eE]|$)|^--in-place/.test(arg));
  if (!/^(?:g?sed|perl|yq)$/.test(editor ?? '') || !isInPlace) return [];
  if (program === 'find') return [args[args.indexOf('-name') + 1] ?? program];
  const files = operandsOf(step).slice(Math.max(1, args.filter((arg) => arg === '-e').length));
  return files.length > 0 ? files : [program];
}

function needsCheck(path: string, cwd: string): boolean {
  const slashed = path.replaceAll('\\', '/');
  const local = cwd !== '' && slashed.startsWith(`${cwd}/`) ? slashed.slice(cwd.length + 1) : slashed;
  // Claude Code keeps its worktrees under `.claude`, and they hold real work.
  const inTree = local.replace(/^.*\.claude\/worktrees\//, '');
  if (temporaryFolder.test(inTree) || asideFolder.test(inTree)) return false;
  return buildFile.test(inTree) || !inertFile.test(inTree);
}
