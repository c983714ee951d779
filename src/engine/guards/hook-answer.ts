import { type NumberedGuard, placeOf } from './guard.ts';
import { compileGuards, decide } from './matcher/decide.ts';
import { dialogText, hitText } from './prompts.ts';

/** What Claude Code gives a PreToolUse hook. */
interface HookInput {
  tool_name: string;
  tool_input?: Record<string, unknown>;
  cwd?: string;
}

/** The hook's output, if it has any. It never says `allow`, which would skip the user's permission prompt. */
export function answerHook(
  guards: NumberedGuard[],
  input: HookInput,
  env: Record<string, string | undefined>,
): object | undefined {
  if (typeof input.tool_name !== 'string') throw new Error('the input names no tool');
  const folders = [env.CLAUDE_PROJECT_DIR, input.cwd].filter((folder) => folder !== undefined);
  const [project] = folders;
  const place = project === undefined ? undefined : placeOf(project, input.cwd ?? project, env);
  const call = { tool: input.tool_name, input: input.tool_input ?? {}, folders, place };
  const { decision, hits, problems } = decide(compileGuards(guards), call);
  const skipped = problems.map(({ reason, guardIds }) => `${guardIds.join(', ')} (${reason})`).join('; ');
  const warning = skipped ? { systemMessage: `Project guards that could not judge this call: ${skipped}` } : undefined;
  if (decision === 'allow') return warning;

  const text = hits
    .filter(({ guard }) => decision !== 'deny' || guard.mode === 'deny')
    .map(hitText)
    .join('\n');
  const verdict = {
    deny: { permissionDecision: 'deny', permissionDecisionReason: text },
    ask: { permissionDecision: 'ask', permissionDecisionReason: dialogText(hits), additionalContext: text },
    remind: { additionalContext: text },
  }[decision];
  return { ...warning, hookSpecificOutput: { hookEventName: 'PreToolUse', ...verdict } };
}
