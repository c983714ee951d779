import type { Report, ToolResult } from '../../../conversation/reports.ts';
import type { Event } from '../../../core/events.ts';
import { clip } from '../../../text/plain.ts';
import type { RunningWork } from '../chain.ts';

type Running = RunningWork[] | undefined;

const maxRunning = 50;
const descriptionCharacters = 300;

/** How Claude Code's result names the work that a call left running. */
const starts = [
  {
    tool: /^(Bash|PowerShell)$/,
    kind: 'shell',
    id: /(?:^Command running in background|(?:^|\n)Command (?:was manually backgrounded|did not complete within)).{0,120}?\bID: ([\w-]+)/,
  },
  { tool: /^(Agent|Task)$/, kind: 'subagent', id: /^Async agent launched[^\n]*\nagentId: ([\w-]+)/ },
  { tool: /^Monitor$/, kind: 'monitor', id: /^Monitor started \(task ([\w-]+)/ },
  { tool: /^CronCreate$/, kind: 'scheduled', id: /^Scheduled (?:recurring job|one-shot task) ([\w-]+)/ },
];
const stoppingTools = /^(TaskStop|KillShell|KillBash|CronDelete)$/;
const readingTools = /^(TaskOutput|BashOutput)$/;
const endedStatus = /<status>(?:completed|failed|killed|stopped|cancell?ed)<\/status>/;

/** Claude Code lists what runs only at a stop. Between stops the list follows the calls and the notifications. */
export function runningAfter(running: Running, report: Event | Report): Running {
  switch (report.type) {
    case 'stopping':
      if (report.background.length === 0) return undefined;
      return report.background.slice(-maxRunning).map(withShortDescription);
    case 'tool-result':
      return report.isError ? running : afterCall(running, report);
    case 'turn-ended':
      return without(running, ({ id }) => id !== undefined && id === report.agentId);
    case 'prompt-entered':
      if (report.origin === 'scheduled') {
        return without(
          running,
          (work) => !work.isRecurring && work.description === clip(report.text, descriptionCharacters),
        );
      }
      return report.origin === 'notification' ? afterNotifications(running, report.text) : running;
    default:
      return running;
  }
}

function afterCall(running: Running, { tool, input, text, agentId }: ToolResult): Running {
  if (stoppingTools.test(tool) || (readingTools.test(tool) && endedStatus.test(text))) {
    return without(running, ({ id }) => Object.values(input).includes(id));
  }
  // The end of a subagent's own background work is not reported to the main conversation.
  const start = agentId ? undefined : starts.find((candidate) => candidate.tool.test(tool));
  const id = start?.id.exec(text)?.[1];
  if (!start || !id) return running;
  const description = `${input.command ?? input.description ?? input.prompt}`;
  const work = { id, kind: start.kind, description, isRecurring: text.startsWith('Scheduled recurring') };
  return [...(running ?? []), withShortDescription(work)].slice(-maxRunning);
}

function afterNotifications(running: Running, text: string): Running {
  const endings = text.split('<task-notification>').filter((notification) => endedStatus.test(notification));
  return without(running, ({ id }) => endings.some((ending) => ending.includes(`<task-id>${id}</task-id>`)));
}

function without(running: Running, hasEnded: (work: RunningWork) => boolean): Running {
  return running?.some(hasEnded) ? running.filter((work) => !hasEnded(work)) : running;
}

function withShortDescription(work: RunningWork): RunningWork {
  return { ...work, description: clip(work.description, descriptionCharacters) };
}
