import { type CheckKind, checkKindOf, reportsFailure, reportsPass } from '../checks.ts';
import type { ToolResult } from '../events.ts';
import { operandsOf, type ShellStep, shellSteps } from '../shell/steps.ts';
import { fileEditedBy, filesEditedIn } from './edits.ts';

/** What has been changed since the user last spoke, and what is known of it. */
export interface Work {
  /** File names, the newest last. */
  edited: string[];
  /** The outcome since the last edit. A check left to run in the background has its command as `task`. */
  check?: { isPassing: true; task?: string } | { isPassing: false; kind: CheckKind; command: string };
}

export const noWork: Work = { edited: [] };

const maxFiles = 20;
const verifyingTool = /^mcp__.*(?:(?<!la)test|diagnostics|lint|build|browser|playwright|puppeteer|chrome|preview)/i;

/** These never fail, so a line that ends in them failed earlier; and behind a pipe they hide that it did. */
const passiveProgram = /^(?:echo|printf|tail|head|cat|tee|true|cd|sort|wc|sed|cut)$/;
const interpreter = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|php|perl)$/;
const couldNotStart =
  /command not found|: not found$|Missing script|No rule to make target|No module named (?:pytest|mypy)/m;

/** A subagent's edits are its own to answer for, but a check that it runs counts. */
export function recordWork(work: Work, result: ToolResult, cwd: string): Work {
  const { tool, input, isError } = result;
  if (/^(?:Bash|PowerShell)$/.test(tool) && typeof input.command === 'string') {
    return recordCommand(work, result, input.command, cwd);
  }
  if (isError) return work;
  if (verifyingTool.test(tool)) return withPass(work, 'other');
  const file = result.agentId === undefined ? fileEditedBy(tool, input, cwd) : undefined;
  return file ? withEdits(work, [file]) : work;
}

/** A background check gets the benefit of the doubt once it has ended, since the model is told how. */
export function isChecked({ check }: Work, running: { description: string }[]): boolean {
  return check?.isPassing === true && !running.some(({ description }) => description === check.task);
}

function recordCommand(before: Work, result: ToolResult, command: string, cwd: string): Work {
  const steps = shellSteps(command);
  const looksFailed = reportsFailure(result.text);
  const isMissing = couldNotStart.test(result.text);
  const kinds = steps.map(checkKindOf);
  const task = result.input.run_in_background === true ? command : undefined;
  const isUnknownCheck = !result.isError && !result.isReadOnly && reportsPass(result.text);
  let work = isUnknownCheck && !kinds.some(Boolean) ? withPass(before, 'test') : before;
  steps.forEach((step, index) => {
    const laterKinds = kinds.slice(index + 1);
    const laterOthers = steps.filter((_, at) => at > index && !kinds[at]);
    const edits = filesEditedIn(step, command, cwd);
    const kind = kinds[index] ?? (edits.length === 0 && triesTheWork(step, command, work) ? 'other' : undefined);
    if (!kind) {
      const hasRun = !result.isError || laterKinds.some(Boolean);
      if (hasRun && result.agentId === undefined) work = withEdits(work, edits);
      return;
    }
    if (isMissing && (result.isError || laterKinds.length > 0)) return;
    const decidesStatus = laterOthers.every((each) => passiveProgram.test(each.program));
    const hasFailed = result.isError ? decidesStatus || looksFailed : looksFailed && laterOthers.length > 0;
    work = hasFailed
      ? withFailure(work, kind, [step.program, ...step.args].join(' '))
      : withPass(work, kind, kinds[index] && task);
  });
  return work;
}

/** Running what was changed is a check too: a script, the program, or a request to the local server. */
function triesTheWork(step: ShellStep, command: string, work: Work): boolean {
  const operands = operandsOf(step);
  if (/^(?:cargo|go|dotnet|swift) run$/.test(`${step.program} ${operands[0]}`)) return true;
  if (/^(?:curl|wget|http)$/.test(step.program)) return operands.some((arg) => /localhost|127\.0\.0\.1/.test(arg));
  const isEdited = (path: string) => work.edited.includes(fileName(path));
  if (/^(?:ba|z)?sh$/.test(step.program)) return operands.slice(0, 1).some(isEdited);
  // `python -m shop.cli` has its module as the program.
  if (!interpreter.test(step.program)) return isEdited(step.path) || isEdited(`${step.path.replaceAll('.', '/')}.py`);
  const isInline = operands.length === 0 || step.args.some((arg) => /^-[cer]$/.test(arg));
  // Any script may load the changed module. An inline one shows whether it does.
  if (!isInline) return operands.slice(0, 2).some((path) => /\.\w+$/.test(path));
  const words = new Set(command.split(/[^\w-]+/));
  return work.edited.some((name) => words.has(name.replace(/\.\w+$/, '')));
}

function withEdits(work: Work, paths: string[]): Work {
  if (paths.length === 0) return work;
  const names = paths.map(fileName);
  return { edited: [...new Set([...work.edited.filter((name) => !names.includes(name)), ...names])].slice(-maxFiles) };
}

/** A clean lint does not make up for failing tests. */
function withPass(work: Work, kind: CheckKind, task?: string): Work {
  return hasFailingTests(work) && kind !== 'test' ? work : { ...work, check: { isPassing: true, task } };
}

function withFailure(work: Work, kind: CheckKind, command: string): Work {
  return hasFailingTests(work) && kind !== 'test' ? work : { ...work, check: { isPassing: false, kind, command } };
}

function hasFailingTests({ check }: Work): boolean {
  return check?.isPassing === false && check.kind === 'test';
}

function fileName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}
