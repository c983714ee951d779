import type { Report, ToolResult } from '../../conversation/reports.ts';
import { readPlanPrompt, usersWordsIn } from '../../conversation/words.ts';
import type { Event } from '../../core/events.ts';
import { keepEnds } from './carried.ts';
import type { Chain } from './chain.ts';
import {
  endDialogueTurn,
  withoutPrompts,
  withPrompt,
  withQueueRead,
  withReply,
  withWords,
} from './gathering/dialogue.ts';
import { runningAfter } from './gathering/running.ts';
import { tasksAfter } from './gathering/tasks.ts';
import { withStop, withWork } from './gathering/work.ts';
import { framing } from './prompts.ts';

const maxPlanCharacters = 40_000;
/** As many as Claude Code reads again after a compaction. */
const maxOpenFiles = 5;

const approvedPlan = /^## Approved Plan[^\n]*:\n([\s\S]+)/m;

/** Adds to the chain what the report says. It is the same chain if the report says nothing. */
export function gather(before: Chain, report: Event | Report, checkCommands: readonly string[]): Chain {
  const chain = changed(before, 'running', runningAfter(before.running, report));
  switch (report.type) {
    case 'turn-started':
      return report.agentId ? chain : withPlan(chain, readPlanPrompt(report.text)?.plan);
    case 'prompt-entered':
      return withPrompt(chain, report, usersWordsIn(report));
    case 'step':
      return withReply(chain, report);
    case 'tool-result':
      return withResult(chain, report, checkCommands);
    case 'stopping':
      return withStop(chain, report);
    case 'turn-ended':
      return report.agentId ? chain : endDialogueTurn(chain);
    case 'planning':
      return changed(chain, 'planFile', report.planFile);
    case 'rewound':
      return withoutPrompts(chain, report.droppedPrompts);
    default:
      return chain;
  }
}

function withResult(before: Chain, result: ToolResult, checkCommands: readonly string[]): Chain {
  const heard = usersWordsIn(result)
    .map((words) => (result.agentId && words.about ? { ...words, about: framing.inSubagent(words.about) } : words))
    .reduce((chain, words) => withWords(chain, words), before);
  const chain = changed(withWork(heard, result, checkCommands), 'tasks', tasksAfter(before.tasks, result));
  if (result.agentId) return chain;
  return withQueueRead(result.isError ? chain : withPlan(withOpenFile(chain, result), planApprovedBy(result)));
}

function planApprovedBy({ tool, input, text }: ToolResult): string | undefined {
  if (tool !== 'ExitPlanMode') return undefined;
  return approvedPlan.exec(text)?.[1] ?? (typeof input.plan === 'string' ? input.plan : undefined);
}

function withPlan(chain: Chain, plan: string | undefined): Chain {
  return plan ? { ...chain, plan: keepEnds(plan.trim(), maxPlanCharacters) } : chain;
}

function withOpenFile(chain: Chain, { tool, input: { file_path: path } }: ToolResult): Chain {
  if (!/^(Read|Edit|MultiEdit|Write)$/.test(tool) || typeof path !== 'string' || path === chain.planFile) return chain;
  const others = (chain.openFiles ?? []).filter((file) => file !== path);
  return { ...chain, openFiles: [...others, path].slice(-maxOpenFiles) };
}

function changed<Field extends keyof Chain>(chain: Chain, field: Field, value: Chain[Field]): Chain {
  return chain[field] === value ? chain : { ...chain, [field]: value };
}
