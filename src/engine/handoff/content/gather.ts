import type { TranscriptRow } from '../../conversation/reports.ts';
import { isUsersWords } from '../../conversation/words.ts';
import type { Event } from '../../core/events.ts';
import { isCheckCommand } from '../../nudges/checks.ts';
import { clip } from '../../text/plain.ts';
import { isOurText } from '../../text/tags.ts';
import { dropOrder, keepEnds } from './carried.ts';
import { type Chain, newChain, nextMessageId } from './chain.ts';

interface FinishedCall {
  tool: string;
  input: Record<string, unknown>;
  text: string;
  isError: boolean;
  agentId?: string;
}

const maxMessages = 2000;
const maxMessageCharacters = 40_000;
const maxFiles = 300;
const maxChecks = 5;
const maxTasks = 100;
/** The verdict is at the end. Wide enough that a secret before it is still whole when it is redacted. */
const checkOutputCharacters = 600;

const editedPathFields: Record<string, string> = {
  Edit: 'file_path',
  MultiEdit: 'file_path',
  Write: 'file_path',
  NotebookEdit: 'notebook_path',
};

/** Rows that Claude Code files under the user's role, and the user never wrote. */
const machineRow =
  /^\s*(<(task-notification|system-reminder|command-|local-command-|bash-)|\[Request interrupted|This session is being continued)/;

/** Adds to the chain what the event says, if anything. */
export function gather(chain: Chain, event: Event): Chain {
  switch (event.type) {
    case 'prompt-entered':
      return isUsersWords(event) ? withMessage(chain, event.text, event.attachments) : chain;
    case 'tool-result':
      return withCall(chain, event);
    case 'planning':
      return chain.planFile === event.planFile ? chain : { ...chain, planFile: event.planFile };
    case 'rewound':
      return withoutMessages(chain, event.droppedPrompts);
    default:
      return chain;
  }
}

/** For a conversation that began without us. */
export function chainFromTranscript(id: string, rows: TranscriptRow[]): Chain {
  return rows.reduce((chain, row) => {
    if (row.role === 'assistant') return row.tools.filter((call) => call.isAnswered).reduce(withCall, chain);
    return row.isToolResult || machineRow.test(row.text) || isOurText(row.text)
      ? chain
      : withMessage(chain, row.text, 0);
  }, newChain(id));
}

function withMessage(chain: Chain, text: string, attachments: number): Chain {
  if (text.trim() === '') return chain;
  const message = {
    id: nextMessageId(chain),
    text: keepEnds(text, maxMessageCharacters),
    attachments: attachments || undefined,
  };
  const surplus = chain.messages.length >= maxMessages ? dropOrder(chain.messages)[0] : undefined;
  return { ...chain, messages: [...chain.messages.filter((kept) => kept !== surplus), message] };
}

/** A rewind takes back the newest messages, so each is looked for from the end. */
function withoutMessages(chain: Chain, texts: string[]): Chain {
  const messages = [...chain.messages];
  for (const text of texts) {
    const index = messages.findLastIndex((message) => message.text === keepEnds(text, maxMessageCharacters));
    if (index >= 0) messages.splice(index, 1);
  }
  return { ...chain, messages };
}

function withCall(chain: Chain, call: FinishedCall): Chain {
  const { command } = call.input;
  if (typeof command === 'string' && /^(Bash|PowerShell)$/.test(call.tool)) return withCheck(chain, command, call);
  if (call.isError) return chain;
  const path = Object.hasOwn(editedPathFields, call.tool) && call.input[editedPathFields[call.tool] ?? ''];
  if (typeof path === 'string') {
    return { ...chain, files: [...chain.files.filter((file) => file !== path), path].slice(-maxFiles) };
  }
  const tasks = call.agentId ? chain.tasks : tasksAfter(chain.tasks, call);
  return tasks === chain.tasks ? chain : { ...chain, tasks: tasks.slice(-maxTasks) };
}

function withCheck(chain: Chain, command: string, call: FinishedCall): Chain {
  // Starting in the background succeeds whatever the check will find.
  if (call.input.run_in_background === true || !isCheckCommand(command)) return chain;
  const output = call.text.trim();
  const tail =
    output.length > checkOutputCharacters ? output.slice(-checkOutputCharacters).replace(/^.*\n/, '') : output;
  const check = { command: clip(command, 1000), hasPassed: !call.isError, output: tail };
  const others = chain.checks.filter((earlier) => earlier.command !== check.command);
  return { ...chain, checks: [...others, check].slice(-maxChecks) };
}

function tasksAfter(tasks: Chain['tasks'], { tool, input, text }: FinishedCall): Chain['tasks'] {
  if (tool === 'TodoWrite' && Array.isArray(input.todos)) {
    return input.todos.map((todo, index) => ({
      id: `${index + 1}`,
      subject: `${todo?.content}`,
      status: `${todo?.status}`,
    }));
  }
  if (tool === 'TaskCreate') {
    const subject = `${input.subject}`;
    const id = /#(\w+)/.exec(text)?.[1] ?? `${tasks.length + 1}`;
    // A task that was carried over and is created again is one task.
    return [...tasks.filter((task) => task.id !== id && task.subject !== subject), { id, subject, status: 'pending' }];
  }
  if (tool !== 'TaskUpdate') return tasks;
  return tasks
    .map((task) =>
      task.id === input.taskId
        ? { ...task, subject: `${input.subject ?? task.subject}`, status: `${input.status ?? task.status}` }
        : task,
    )
    .filter((task) => task.status !== 'deleted');
}
