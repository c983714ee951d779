import { type CheckKind, checkKindOf, reportsFailure } from '../checks.ts';
import type { ToolResult } from '../events.ts';
import { operandsOf, type ShellStep, shellSteps } from '../shell/steps.ts';
import { fileEditedBy, filesEditedIn } from './edits.ts';

/** What has been changed since the user last spoke, and what is known of it. */
export interface Work {
  /** File names, the newest last. */
  edited: string[];
  /** The outcome since the last edit. */
  check?: { isPassing: true } | { isPassing: false; kind: CheckKind; command: string };
}

export const noWork: Work = { edited: [] };

const maxFiles = 20;
const verifyingTool = /^mcp__.*(?:test|diagnostics|lint|build|browser|playwright|puppeteer|chrome|preview)/i;

/** These never fail, so a line that ends in them failed earlier; and behind a pipe they hide that it did. */
const passiveProgram = /^(?:echo|printf|tail|head|cat|tee|true|cd|sort|wc|sed|cut)$/;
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

function recordCommand(before: Work, result: ToolResult, command: string, cwd: string): Work {
  const steps = shellSteps(command);
  const looksFailed = reportsFailure(result.text);
  const isMissing = couldNotStart.test(result.text);
  const kinds = steps.map(checkKindOf);
  let work = before;
  steps.forEach((step, index) => {
    const laterKinds = kinds.slice(index + 1);
    const laterOthers = steps.filter((_, at) => at > index && !kinds[at]);
    const edits = filesEditedIn(step, command, cwd);
    const kind = kinds[index] ?? (edits.length === 0 && triesTheWork(step, work) ? 'other' : undefined);
    if (!kind) {
      const hasRun = !result.isError || laterKinds.some(Boolean);
      if (hasRun && result.agentId === undefined) work = withEdits(work, edits);
      return;
    }
    if (isMissing && (result.isError || laterKinds.length > 0)) return;
    const decidesStatus = laterOthers.every((each) => passiveProgram.test(each.program));
    const hasFailed = result.isError ? decidesStatus || looksFailed : looksFailed && laterOthers.length > 0;
    work = hasFailed ? withFailure(work, kind, [step.program, ...step.args].join(' ')) : withPass(work, kind);
  });
  return work;
}

/** Running what was changed is a check too: the script itself, the program, or a request to the local server. */
function triesTheWork(step: ShellStep, work: Work): boolean {
  const operands = operandsOf(step);
  if (/^(?:cargo|go|dotnet|swift) run$/.test(`${step.program} ${operands[0]}`)) return true;
  if (/^(?:curl|wget|http)$/.test(step.program)) return operands.some((arg) => /localhost|127\.0\.0\.1/.test(arg));
  const isInterpreter = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|php|perl|(?:ba|z)?sh)$/.test(step.program);
  const inline =
    isInterpreter && step.args.some((arg) => /^-[cer]$/.test(arg)) ? step.args.join(' ').split(/[^\w-]+/) : [];
  if (work.edited.some((name) => inline.includes(name.replace(/\.\w+$/, '')))) return true;
  return (isInterpreter ? operands.slice(0, 2) : [step.path]).some((path) => work.edited.includes(fileName(path)));
}

function withEdits(work: Work, paths: string[]): Work {
  if (paths.length === 0) return work;
  const names = paths.map(fileName);
  return { edited: [...new Set([...work.edited.filter((name) => !names.includes(name)), ...names])].slice(-maxFiles) };
}

/** A clean lint does not make up for failing tests. */
function withPass(work: Work, kind: CheckKind): Work {
  return hasFailingTests(work) && kind !== 'test' ? work : { ...work, check: { isPassing: true } };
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
