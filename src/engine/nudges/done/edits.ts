import { temporaryPath } from '../../work/shell-edits.ts';
import type { FileChange, FinishedCall, Work } from '../../work/work.ts';

/** Only for these is there usually something to run. Settings, styles, markup and documents are left out. */
const codeFile =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|ipynb|rb|go|rs|java|kts?|scala|groovy|gradle|clj[cs]?|swift|mm?|c|cc|cpp|cxx|cu|h|hpp|cs|fs|php|pl|lua|r|jl|exs?|erl|hs|ml|elm|gleam|dart|zig|nim|sol|(?:ba|z)?sh|ps1|sql|tf|proto)$|(?:^|\/)(?:Makefile|Dockerfile|CMakeLists\.txt)$/i;
const versionFile = /(?:^|\/)_*version_*\.\w+$/i;
const asideFolder = /(?:^|\/)(?:scratchpad|\.claude|\.git|node_modules)\//;
/** Of the commands that change files without naming them, these are the model's own edits. */
const editor = /^(?:g?sed|perl|patch|git apply)\b/;

const comment = /(?:^|\s)(?:\/\/|# |-- ).*|^\s*\* .*|\/\*.*?\*\//gm;
const version = /(?<![.\w])v?\d{1,4}\.\d{1,4}\.\d{1,6}(?:-[\w.]{1,20})?(?![.\d])/g;
/** Text in quotes or between tags, or an edit that holds no code at all. */
const textRun = /"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|(?<=>)[^<>{}=;()]+(?=<)|^\s*\p{Lu}[^\n"'`=;(){}[\]<>_]*$/gu;
/** It reads as words for people: several of them, one with a capital, or a script other than Latin. */
const prose = /\p{L}[,.:!?]? \p{L}|^\W*\p{Lu}\p{Ll}+\W*$|[^\P{L}\p{sc=Latin}]/u;
const query = /\b(?:select\b.*\bfrom|insert into|update \w+ set|delete from|create table|order by|where \w+ ?[=<>])/i;

/** The name under which a change is told to the model, if a check could say anything of it. */
export function nameOfCodeChange(work: Work, input: FinishedCall['input'], cwd: string): string | undefined {
  if (work.type === 'unnamed-files') return editor.exec(work.command)?.[0];
  if (work.type !== 'file' || isTakenBack(work) || work.isGenerated) return undefined;
  const slashed = work.path.replaceAll('\\', '/');
  const local = cwd !== '' && slashed.startsWith(`${cwd}/`) ? slashed.slice(cwd.length + 1) : slashed;
  // Claude Code and other tools keep worktrees under `.claude` and `.git`, and those hold real work.
  const path = local.replace(/^.*\.(?:claude|git)\/(?:worktrees|wt)\//, '');
  const isAside = temporaryPath.test(path) || asideFolder.test(path) || versionFile.test(path);
  return codeFile.test(path) && !isAside && !changesOnlyWords(input) ? path.split('/').at(-1) : undefined;
}

/** Nothing is left to check of a file that was deleted, or put back as git has it. */
export function isTakenBack({ change, isRestored = false }: FileChange): boolean {
  return change === 'deleted' || isRestored;
}

/** Whether an edit leaves the code as it was, apart from comments, messages and version numbers. */
function changesOnlyWords(input: Record<string, unknown>): boolean {
  const edits = Array.isArray(input.edits) && input.edits.length > 0 ? input.edits : [input];
  return edits.every(
    (edit) =>
      typeof edit?.old_string === 'string' &&
      typeof edit.new_string === 'string' &&
      codeIn(edit.old_string) === codeIn(edit.new_string),
  );
}

/** Indentation is kept, since it is code in Python. */
function codeIn(text: string): string {
  return text
    .replace(textRun, (run) => (prose.test(run) && !query.test(run) ? '""' : run))
    .replace(comment, '')
    .replace(version, '0')
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
}
