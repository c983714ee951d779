import type { ToolResult } from '../../../conversation/reports.ts';
import type { Chain } from '../chain.ts';

type Tasks = Chain['tasks'];

const maxTasks = 100;
const carriedPrefix = 'earlier-';

/** Subagents share the conversation's task list, but each has a to-do list of its own. */
export function tasksAfter(tasks: Tasks, result: ToolResult): Tasks {
  const { tool, input, text } = result;
  if (result.isError) return tasks;
  if (tool === 'TodoWrite' && !result.agentId && Array.isArray(input.todos)) {
    return input.todos
      .slice(0, maxTasks)
      .map((todo, index) => ({ id: `${index + 1}`, subject: `${todo?.content}`, status: `${todo?.status}` }));
  }
  if (tool === 'TaskCreate') {
    const subject = `${input.subject}`;
    const id = /#(\w+)/.exec(text)?.[1] ?? `${tasks.length + 1}`;
    // A task that was carried over and is created again is one task.
    const others = tasks.filter((task) => task.id !== id && !(isCarriedOver(task) && task.subject === subject));
    return [...others, { id, subject, status: 'pending' }].slice(-maxTasks);
  }
  // Claude Code reports a refused update in a result that is no error.
  if (tool !== 'TaskUpdate' || /^(Task not found|TaskCompleted hook feedback)/.test(text)) return tasks;
  return tasks
    .map((task) =>
      task.id === `${input.taskId}`
        ? { ...task, subject: `${input.subject ?? task.subject}`, status: `${input.status ?? task.status}` }
        : task,
    )
    .filter((task) => task.status !== 'deleted');
}

/** The open tasks, as the conversation after a clear has them. Claude Code numbers its own from 1 again. */
export function carriedOver(tasks: Tasks): Tasks {
  return tasks
    .filter((task) => task.status !== 'completed')
    .map((task) => (isCarriedOver(task) ? task : { ...task, id: `${carriedPrefix}${task.id}` }));
}

export function isCarriedOver(task: Tasks[number]): boolean {
  return task.id.startsWith(carriedPrefix);
}
