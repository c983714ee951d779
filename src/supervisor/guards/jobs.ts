import type { Guard, ToolCall } from '../../engine/guards/guard.ts';
import type { Decision } from '../../engine/guards/matcher/decide.ts';

export { prepareDraft, releaseCandidates, saveDrafts } from './drafts.ts';

export async function judgeCall(guards: Guard[], call: ToolCall): Promise<Decision> {
  const { compileGuards, decide } = await import('../../engine/guards/matcher/decide.ts');
  return decide(compileGuards(guards), call);
}
