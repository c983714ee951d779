import type { FinishedCall } from './work.ts';

/** How a call ended, as far as Claude Code's wording shows. An error that names no status has no `status`. */
export type Exit = { type: 'refused' | 'background' | 'stopped' } | { type: 'ended'; status?: number };

const refusal =
  /^(?:<tool_use_error>)?(?:The user (?:doesn't want to|rejected|denied)|User rejected|Permission (?:to use|for this)|Claude requested permissions|PreToolUse:|\S* ?hook error|Hook |Blocked|Command was not run|Sibling tool call|Cancelled|InputValidationError|\[ctx-claude guard\])|^[^\n]{0,200}(?:requires? approval|(?:was|been) (?:denied|blocked)|(?:denied|blocked) by)/;
const background =
  /^Command (?:running in background|did not complete within|was (?:manually )?(?:backgrounded|moved)|[^\n]{0,200}(?:to|in) the background)/m;
const stopped =
  /^(?:<error>)?(?:Command (?:timed out|was (?:aborted|interrupted|killed))|\[Request interrupted by user|Interrupted by user)/m;

/** Those of `timeout`, and of a process ended by SIGINT, SIGKILL or SIGTERM. */
const stoppedStatuses = new Set([124, 130, 137, 143]);

export function exitOf({ input, text, isError }: FinishedCall): Exit {
  if (!isError) {
    if (input.run_in_background === true || background.test(text)) return { type: 'background' };
    return stopped.test(text) ? { type: 'stopped' } : { type: 'ended', status: 0 };
  }
  const digits = /^(?:Error: )?Exit code:? (\d+)/.exec(text)?.[1];
  if (digits === undefined && refusal.test(text)) return { type: 'refused' };
  const status = digits === undefined ? undefined : Number(digits);
  return stopped.test(text) || stoppedStatuses.has(status ?? 0) ? { type: 'stopped' } : { type: 'ended', status };
}
