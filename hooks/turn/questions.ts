import type { On } from 'claude-code';

/** By call. They are never removed: few calls have one, and a call that is checked twice must ask both times. */
const questions = new Map<string, string>();

/** The answer to `tool-call` comes first, so the check itself asks the supervisor nothing. */
export function noteQuestion(callId: string, question: string | undefined): void {
  if (question !== undefined) questions.set(callId, question);
}

export function hookQuestions(on: On): void {
  on('tool.check', async (_$, e, next) => {
    const reason = questions.get(`${e.tool_use_id}`);
    if (reason === undefined) return next(e);
    const verdict = await next(e);
    return verdict.decision === 'deny' ? verdict : { decision: 'ask', reason };
  });
}
