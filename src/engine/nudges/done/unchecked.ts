import type { ToolResult } from '../../conversation/reports.ts';
import { baseName } from '../../shell/paths.ts';
import { readOutput } from '../../work/summaries.ts';
import type { Check, Work } from '../../work/work.ts';
import { isTakenBack, nameOfCodeChange } from './edits.ts';
import { triesTheWork } from './trials.ts';

/** The code that has been changed since the user last spoke, and what is known of it. */
export interface Edits {
  /** File names, the newest last. */
  files: string[];
  /** What has happened since the last edit. */
  check?:
    | { state: 'tried' }
    | { state: 'running'; command: string }
    | { state: 'failed'; command: string; isTest: boolean };
  /** What was known before the newest file was changed. It holds again if that file is taken back. */
  earlierCheck?: Edits['check'];
}

export const noEdits: Edits = { files: [] };

const maxFiles = 20;

/** A subagent's edits are its own to answer for, but a check that it runs counts. */
export function afterCall(before: Edits, result: ToolResult, work: Work[], cwd: string): Edits {
  let edits = before;
  for (const item of work) {
    const name = result.agentId === undefined ? nameOfCodeChange(item, result.input, cwd) : undefined;
    if (name) edits = withFile(edits, name);
    if (item.type === 'file' && isTakenBack(item)) edits = withoutFile(edits, baseName(item.path));
    if (item.type === 'check') edits = afterCheck(edits, item, result.text);
  }
  const mayBeTrial = edits.files.length > 0 && !work.some(({ type }) => type === 'check');
  return mayBeTrial && !hasFailingTests(edits) && triesTheWork(result, edits.files)
    ? { ...edits, check: { state: 'tried' } }
    : edits;
}

/** A background check gets the benefit of the doubt once it has ended, since the model is told how. */
export function isChecked({ check }: Edits, running: { description: string }[]): boolean {
  if (check?.state === 'running') return !running.some(({ description }) => description === check.command);
  return check?.state === 'tried';
}

function withFile({ files, check, earlierCheck }: Edits, name: string): Edits {
  return {
    files: [...files.filter((file) => file !== name), name].slice(-maxFiles),
    earlierCheck: check ?? (files.at(-1) === name ? earlierCheck : undefined),
  };
}

function withoutFile(edits: Edits, name: string): Edits {
  const files = edits.files.filter((file) => file !== name);
  return edits.files.at(-1) === name ? { files, check: edits.check ?? edits.earlierCheck } : { ...edits, files };
}

/** An outcome that is hidden from us may be plain to the model, and a check that the user refused is not asked for again. */
function afterCheck(edits: Edits, { outcome, reason, kind, command }: Check, output: string): Edits {
  // A clean lint does not make up for failing tests.
  if ((hasFailingTests(edits) && kind !== 'test') || reason === 'missing' || reason === 'timed-out') return edits;
  if (outcome === 'failed') {
    // In `test && lint` it may be the lint that failed.
    const isTest = kind === 'test' && readOutput(output).passes.test.length === 0;
    return { ...edits, check: { state: 'failed', command, isTest } };
  }
  return { ...edits, check: reason === 'background' ? { state: 'running', command } : { state: 'tried' } };
}

function hasFailingTests({ check }: Edits): boolean {
  return check?.state === 'failed' && check.isTest;
}
