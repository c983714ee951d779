// Puts a guard's question to the user.
import type { EngineInterface, On } from 'claude-code';

/** By call. They are never removed: few calls have one, and a call that is checked twice must ask both times. */
const questions = new Map<string, string>();
let isCheckHooked = false;

/** Only the permission check opens the permission dialog. A hook on it delays every call, and cannot be added later. */
export async function expectsQuestions($: EngineInterface): Promise<boolean> {
  return (await $.env.get('CTX_CLAUDE_ASKS')) !== '0';
}

export function hookQuestions(on: On): void {
  isCheckHooked = true;
  on('tool.check', async (_$, e, next) => {
    const reason = questions.get(`${e.tool_use_id}`);
    if (reason === undefined) return next(e);
    const verdict = await next(e);
    return verdict.decision === 'deny' ? verdict : { decision: 'ask', reason };
  });
}

/** Resolves to a refusal, or to nothing if the call may go on to its permission check. */
export async function putQuestion(
  $: EngineInterface,
  { callId, tool, input }: { callId: string; tool: string; input: Record<string, unknown> },
  question: string,
): Promise<string | undefined> {
  if (isCheckHooked) return void questions.set(callId, question);
  const shown = `${question}\n\n${tool}: ${JSON.stringify(input.command ?? input)}\n\nDo you want to proceed?`;
  const answer = await $.ui.ask(shown, { header: 'Guard', options: ['Yes', 'No'] }).catch(() => 'No');
  if (answer === 'Yes') return undefined;
  return `${question}\nThe user did not approve this call${answer === 'No' ? '.' : `, and said: ${answer}`}`;
}
