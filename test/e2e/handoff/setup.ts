import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../../src/app/demo/api/request.ts';
import { listRecords } from '../../../src/supervisor/handoff/records.ts';
import { held, launch, until, useScratch } from '../../support/index.ts';
import { workspaceOf } from '../../support/workspace.ts';

export const summaryText = 'HANDOFF: Ship payments\n\nSUMMARY-BODY\nEND OF HANDOFF';
/** Ours, as against the request of Claude Code's own compaction. */
export const isSummaryRequest = ({ kind, newText }) => kind !== 'turn' && newText.includes('END OF HANDOFF"');
export const occurrences = (text, part) => text.split(part).length - 1;
export const repliesIn = (request) =>
  request.body.messages
    .filter(({ role }) => role === 'assistant')
    .map(({ content }) => textOf(content))
    .join('\n');
export const bash = (command, options = {}) => ({ tools: [{ name: 'Bash', input: { command, ...options } }] });

/**
 * A conversation with one small turn behind it. A message that starts with "fill" takes it to 350k.
 * With `holdsSummary` the first summary waits for `summary.release()`.
 */
export async function converse({
  script = () => undefined,
  holdsSummary = false,
  firstMessage = 'FIRST-WORDS',
  ...options
} = {}) {
  const summary = held();
  const session = await launch({
    ...options,
    settings: { 'notes.auto': false, ...options.settings },
    async script(request) {
      const scripted = await script(request);
      if (scripted !== undefined) return scripted;
      if (request.kind === 'fork' || request.kind === 'completion') {
        if (holdsSummary) await summary.promise;
        return summaryText;
      }
      if (request.kind !== 'turn') return undefined;
      if (request.lastUserText === 'FIRST-WORDS') return 'OLD-REPLY';
      return request.lastUserText.startsWith('fill')
        ? { text: 'Shall I take A or B?', contextTokens: 350_000 }
        : undefined;
    },
  });
  if (firstMessage) await session.say(firstMessage);
  // Not by `ctx handoff list`: a wait would start it again and again.
  const workspace = workspaceOf(session.scratch, options.cwd);
  const records = async () => (await listRecords(workspace)).records;
  return {
    ...session,
    summary,
    records,
    /** The pane's words, whatever the wrapping. */
    waitForNotice: (words) =>
      session.waitFor(() => session.pane().replace(/\s+/g, ' ').includes(words), { what: `"${words}" in the pane` }),
    waitForRecord: (matches) => until(async () => (await records()).find(matches), { explain: session.screen }),
    /** Waits until the turn that our own line starts has ended, and returns its request. */
    async opened(part = 2) {
      const isOpening = (request) =>
        request.lastUserText.startsWith('[ctx-claude handoff]') && request.state === 'answered';
      const request = await session.waitFor(() => session.api.of('turn').filter(isOpening)[part - 2], {
        what: `part ${part}`,
      });
      await session.waitForChild(`reply ${request.ordinal}.`);
      await session.waitForPrompt();
      return request;
    },
  };
}

/** A hook of the user's that holds Claude Code at one point of a clear until the test opens it. */
export function gate(event) {
  const scratch = useScratch();
  const [reached, opened] = ['reached', 'opened'].map((name) => join(scratch.root, name));
  const command = `touch ${reached}; until [ -e ${opened} ]; do sleep 0.05; done`;
  return {
    options: {
      scratch,
      claudeSettings: {
        hooks: { [event]: [{ matcher: 'clear', hooks: [{ type: 'command', command, timeout: 120 }] }] },
      },
      env: { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '120000' },
    },
    reached: () => until(() => existsSync(reached)),
    open: () => scratch.write(opened, ''),
  };
}
