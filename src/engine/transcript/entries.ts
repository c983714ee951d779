import type { Entry, EntryContent } from './entry.ts';
import type { Content, Row } from './row.ts';
import { readUserText } from './user-text.ts';

/** The "model" of a row that Claude Code makes up, such as an API error or a filler after a resume. */
const standInModel = '<synthetic>';

/** What one row says by itself. Only `createReader` can tell a copy or a rewound row. */
export function entriesOf(row: Row): Entry[] {
  const place = {
    rowId: row.uuid ?? '',
    atMs: Date.parse(row.timestamp ?? '') || 0,
    agentId: row.isSidechain ? (row.agentId ?? 'subagent') : undefined,
    cwd: row.cwd,
    branch: row.gitBranch || undefined,
  };
  return happeningsOf(row).flatMap((happening) => (happening ? { ...happening, ...place } : []));
}

function happeningsOf(row: Row): (EntryContent | undefined)[] {
  switch (row.type) {
    case 'user':
      return readUserRow(row, row.message?.content ?? '');
    case 'assistant':
      return readResponse(row);
    case 'attachment':
      return [readAttachment(row)];
    case 'system':
      return [readSystemRow(row)];
    default:
      return [];
  }
}

function readUserRow(row: Row, content: Content): (EntryContent | undefined)[] {
  const results = typeof content === 'string' ? [] : content.filter(({ type }) => type === 'tool_result');
  const isToolLoaded = results.length > 0 && typeof content !== 'string' && content.at(-1)?.text === 'Tool loaded.';
  return [
    ...results.map(({ tool_use_id: callId = '', content = '', is_error: isError = false }): EntryContent => {
      const text = typeof content === 'string' ? content : content.flatMap((block) => block.text ?? []).join('\n');
      return {
        kind: 'result',
        callId,
        text,
        isError,
        hasRun: row.permissionDecision?.decision === 'accept' || undefined,
      };
    }),
    // Text beside a result was typed in a dialog, or while the tool ran, but for the line that ToolSearch adds.
    isToolLoaded ? undefined : readUserText(content, row, results.length > 0),
  ];
}

function readResponse({ message, isApiErrorMessage, uuid }: Row): (EntryContent | undefined)[] {
  if (isApiErrorMessage) return [{ kind: 'turn-end', reason: 'error' }];
  if (!message || message.model === standInModel) return [];
  const { content, usage } = message;
  const contextTokens =
    usage &&
    (usage.input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
  const response = { responseId: message.id ?? uuid ?? '', contextTokens };
  if (typeof content === 'string') return [{ kind: 'reply', text: content, ...response }];
  return content.map(({ type, text, id = '', name = '', input = {} }) => {
    if (type === 'tool_use') return { kind: 'call', callId: id, tool: name, input, ...response };
    return type === 'text' && text?.trim() ? { kind: 'reply', text, ...response } : undefined;
  });
}

function readAttachment(row: Row): EntryContent | undefined {
  const { type, prompt, origin, isMeta, planFilePath } = row.attachment ?? {};
  if (type === 'queued_command' && prompt) return readUserText(prompt, { ...row, origin, isMeta }, true);
  return type?.startsWith('plan_mode') && planFilePath ? { kind: 'planning', planFile: planFilePath } : undefined;
}

function readSystemRow(row: Row): EntryContent | undefined {
  switch (row.subtype) {
    case 'compact_boundary': {
      const { trigger, preTokens } = row.compactMetadata ?? {};
      return { kind: 'compaction', isAutomatic: trigger !== 'manual', contextTokens: preTokens };
    }
    case 'turn_duration':
      return { kind: 'turn-end', reason: 'answer' };
    case 'local_command': {
      const happening = readUserText(row.content ?? '', row, false);
      return happening?.kind === 'local' ? happening : undefined;
    }
    default:
      return undefined;
  }
}
