import type { Command } from 'commander';
import { fullInMs, type PlanWindow } from '../../engine/conversation/plan.ts';
import type { Terminal } from '../../engine/terminals/terminal.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { formatTokens } from '../../engine/text/figures.ts';
import { describePace, describeWindow } from '../../engine/usage/describe.ts';
import { readTerminals } from '../../supervisor/terminals/store.ts';
import { readPlans } from '../../supervisor/usage/plans.ts';
import type { CommandContext } from './context.ts';
import { shortPath } from './frame/path.ts';

/** What needs the user comes first. */
const stateOrder: Terminal['state'][] = ['waiting', 'idle', 'busy', 'unknown'];

export function addStatusCommand(program: Command, context: CommandContext): void {
  const { workspace, text } = context;

  function printPlan(plan: PlanWindow[]): void {
    const nowMs = Date.now();
    const lines = plan.map((window) =>
      [describeWindow(window, nowMs, text), describePace(window, nowMs, text)].filter(Boolean).join(' · '),
    );
    if (lines.length === 0) context.print(text.status.noPlan);
    context.printTable(lines.map((line, index) => [index === 0 ? text.usage.plan : '', line]));
  }

  function printTerminals(terminals: Terminal[]): void {
    const rows = terminals.map(({ state, contextTokens, branch = '', directory }) => [
      text.status.state(state),
      contextTokens === undefined ? '' : formatTokens(contextTokens),
      branch,
      shortPath(directory),
    ]);
    if (rows.length === 0) context.print(text.status.noneRunning);
    else context.printTable([text.status.columns.split(','), ...rows]);
  }

  program
    .command('status')
    .description(text.status.help)
    .option('--json', text.commands.jsonOption)
    .action(async (options: { json?: boolean }) => {
      const [plan = []] = (await readPlans(workspace).catch((error) => context.warn(errorMessage(error)))) ?? [];
      const terminals = (await readTerminals(workspace)).sort(
        (first, second) => stateOrder.indexOf(first.state) - stateOrder.indexOf(second.state),
      );
      if (options.json) return context.printJson({ plan: plan.map(windowJson), conversations: terminals.map(toJson) });
      printPlan(plan);
      context.print('');
      printTerminals(terminals);
    });
}

function windowJson(window: PlanWindow) {
  const { kind, percentUsed, resetsAt = null } = window;
  const leftMs = fullInMs(window, Date.now());
  const fullAt = leftMs === undefined ? null : new Date(Date.now() + leftMs).toISOString();
  return { kind, percentUsed, resetsAt, fullAt };
}

function toJson({ directory, branch, state, waitingFor, contextTokens, sessionId, pid }: Terminal) {
  return {
    directory,
    branch: branch ?? null,
    state,
    waitingFor: waitingFor ?? null,
    contextTokens: contextTokens ?? null,
    sessionId: sessionId ?? null,
    pid,
  };
}
