import type { EntryContent, PromptOrigin } from './entry.ts';
import type { Content, Row } from './row.ts';

const origins = new Map<string, PromptOrigin>([
  ['human', 'human'],
  ['channel', 'channel'],
  ['slack-ping', 'channel'],
  ['task-notification', 'notification'],
  ['scheduled-trigger', 'scheduled'],
  ['plugin', 'plugin'],
]);

/** Claude Code or an editor put these blocks beside what the user typed. */
const addedBlock = /^\s*<(ide_\w+|system-reminder)>[\s\S]*<\/\1>\s*$/;
const localOutput = /^\s*<(local-command-std(out|err)|bash-std(out|err))>/;
const machineTag = /^\s*<(teammate-message|user-prompt-submit-hook|local-command-caveat)\b/;

/** Sorts out a text that stands under the user's role, most of which the user never wrote. */
export function readUserText(content: Content, row: Row, isQueued: boolean): EntryContent | undefined {
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  const attachments = blocks.filter(({ type }) => type === 'image' || type === 'document').length;
  const text = blocks
    .flatMap((block) => (block.type === 'text' && block.text && !addedBlock.test(block.text) ? block.text : []))
    .join('\n');
  if (text === '' && attachments === 0) return undefined;

  if (row.isCompactSummary || text.startsWith('This session is being continued from a previous conversation')) {
    return { kind: 'summary', text };
  }
  if (text.startsWith('[Request interrupted by user')) return { kind: 'turn-end', reason: 'aborted' };
  if (text.startsWith('Stop hook feedback:')) return { kind: 'stop-feedback', text };
  if (localOutput.test(text)) return { kind: 'local', text: text.replace(/<\/?(local-command|bash)-std\w+>/g, '') };
  if (text.startsWith('<bash-input>')) return { kind: 'local', text: `!${inside(text, 'bash-input')}` };
  // A command that Claude Code runs by itself has its name first, and one for the model has its message first.
  if (text.startsWith('<command-name>')) return { kind: 'local', text: readCommand(text).text };
  if (row.isMeta && !row.origin && !text.startsWith('<channel source=')) return undefined;

  return {
    kind: 'prompt',
    ...(text.startsWith('<command-message>') ? readCommand(text) : { text }),
    origin: originOf(text, row),
    attachments,
    isQueued,
    permissionMode: row.permissionMode,
  };
}

function originOf(text: string, row: Row): PromptOrigin {
  if (text.startsWith('<task-notification>')) return 'notification';
  if (!row.origin && text.startsWith('<channel source=')) return 'channel';
  // Older releases name no origin.
  const origin = origins.get(row.origin?.kind ?? 'human') ?? 'other';
  const isMadeUp = row.isMeta || row.isSidechain || row.planContent !== undefined || machineTag.test(text);
  return origin === 'human' && isMadeUp ? 'other' : origin;
}

function readCommand(text: string): { text: string; command: string } {
  const command = inside(text, 'command-name').replace(/^\//, '');
  return { text: `/${command} ${inside(text, 'command-args')}`.trim(), command };
}

function inside(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start < 0 || end < start ? '' : text.slice(start + tag.length + 2, end);
}
