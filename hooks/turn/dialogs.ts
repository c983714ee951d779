import type { On } from 'claude-code';
import { tell } from '../link/link.ts';
import { longTextCharacters, toolTextCharacters, trimInput, trimText } from '../link/trim.ts';

let dialogsShown = 0;
/** More than can run side by side. */
const keptApprovals = 50;
/** The newest calls that ran after a dialog. */
const approvedCalls = new Map<string, { tool: string; input: Record<string, unknown> }>();
/** The MCP calls that got past the permission dialog, until their results are reported. */
const mcpCallsRun = new Set<string>();

/** What the user types on approving a call (Tab to amend) is in no result: it is a text block in the result's row. */
export function hookDialogs(on: On): void {
  on('session.append', { door: 'tool-result', message: { content: { type: 'text' } } }, (_$, e, next) => {
    const { content } = e.message;
    const callId = content.find((block) => block.type === 'tool_result')?.tool_use_id;
    const approved = approvedCalls.get(`${callId}`);
    approvedCalls.delete(`${callId}`);
    const note = approved && content.find((block) => block.type === 'text')?.text;
    if (typeof note === 'string' && !/^(<system-reminder>|\[Request interrupted|Tool loaded\.$)/.test(note)) {
      const text = trimText(note, longTextCharacters);
      tell({ type: 'prompt-entered', text, origin: 'human', attachments: 0, isQueued: true, approved });
    }
    return next(e);
  });
}

export function noteRun(tool: string, callId: string): void {
  if (tool.startsWith('mcp__')) mcpCallsRun.add(callId);
}

/** A server words its own errors, so only this tells one from a refusal by the user. Asked once for each call. */
export function hasServerRun(callId: string): boolean {
  return mcpCallsRun.delete(callId);
}

export function noteDialog(): void {
  dialogsShown++;
}

/** For the start of a call. The function that it returns is for the end. */
export function watchForDialog(callId: string, tool: string, input: object): () => boolean {
  const shownBefore = dialogsShown;
  return () => {
    if (dialogsShown > shownBefore) approvedCalls.set(callId, { tool, input: trimInput(input, toolTextCharacters) });
    const [oldest = ''] = approvedCalls.keys();
    if (approvedCalls.size > keptApprovals) approvedCalls.delete(oldest);
    return dialogsShown > shownBefore;
  };
}
