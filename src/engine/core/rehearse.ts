import type { Report } from '../conversation/reports.ts';
import { advance, snapshotOf } from './advance.ts';
import type { EngineState } from './state.ts';

const text = 'Please look at `src/main.ts` and tell me what it does.';
const prompt = { text, origin: 'human', attachments: 0, isQueued: false } as const;
const turn: Report[] = [
  { type: 'prompt', ...prompt },
  { type: 'prompt-entered', ...prompt },
  { type: 'turn-started', turnId: '', text },
  { type: 'step', text },
  { type: 'stopping', lastReply: text, isContinued: false, background: [] },
  { type: 'turn-ended', reason: 'answer', answer: text },
];

/**
 * Plays made-up turns and drops all that comes of them, so that the user's first does not wait for code and patterns
 * to be compiled. It takes two, because V8 compiles a pattern again at its second use.
 */
export function rehearse(start: EngineState, nowMs: number): void {
  const sessionId = start.conversation.id;
  const play = (state: EngineState, report: Report) => advance(state, { ...report, sessionId }, nowMs, 0).state;
  snapshotOf([...turn, ...turn].reduce(play, start), nowMs);
}
