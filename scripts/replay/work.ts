import { readArguments } from '../../src/engine/shell/arguments.ts';
import { pathFrom } from '../../src/engine/shell/paths.ts';
import { readScript } from '../../src/engine/shell/script.ts';
import type { Entry } from '../../src/engine/transcript/entry.ts';
import { commandLineOf, readWork } from '../../src/engine/work/read.ts';
import type { Check, FinishedCall } from '../../src/engine/work/work.ts';

export interface WorkFindings {
  checks: (Check & { output: string })[];
  /** The files that the conversation staged by name, or that git said it committed. */
  committed: { path: string; isListed: boolean }[];
  /** A subagent that may edit ran, and its calls are not in the transcript. Live, the bridge reports them. */
  lacksSubagents: boolean;
}

/** Every check of a conversation, and whether each file of its commits is known from a call that changed it. */
export function findWork(entries: Entry[], calls: (FinishedCall & { cwd?: string })[]): WorkFindings {
  const checks: WorkFindings['checks'] = [];
  const changed: string[] = [];
  const staged: string[] = [];
  const committed = new Set<string>();
  for (const call of calls) {
    if (!call.isError) staged.push(...stagedBy(commandLineOf(call) ?? ''));
    for (const work of readWork(call, { cwd: call.cwd ?? '', checkCommands: [] })) {
      if (work.type === 'check') checks.push({ ...work, output: call.text });
      if (work.type === 'file') changed.push(work.path);
      if (work.type !== 'commit') continue;
      const announced = [...call.text.matchAll(/^ (?:create|delete) mode \d+ (.+)/gm)].map((match) => match[1] ?? '');
      for (const path of [...staged.splice(0), ...announced]) committed.add(path);
    }
  }
  const agents = calls.filter(
    ({ tool, input }) => /^(Task|Agent)$/.test(tool) && !/Explore|Plan/.test(`${input.subagent_type}`),
  );
  return {
    checks,
    committed: [...committed].map((path) => ({
      path,
      isListed: changed.some((file) => `/${file}`.endsWith(`/${path}`)),
    })),
    lacksSubagents: agents.length > new Set(entries.flatMap(({ agentId }) => agentId ?? [])).size,
  };
}

function stagedBy(line: string): string[] {
  return readScript(line).commands.flatMap(({ program, words }) => {
    const [verb, ...paths] = readArguments(program, words).flatMap((each) =>
      each.kind === 'operand' ? each.word : [],
    );
    const files = program === 'git' && verb === 'add' ? paths.filter((path) => /^[^*]*\.\w+$/.test(path)) : [];
    return files.flatMap((path) => pathFrom('.', path) ?? []);
  });
}
