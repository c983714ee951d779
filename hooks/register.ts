import type { Register } from 'claude-code';
import { hookCalls } from './calls.ts';
import { hookDialogs } from './dialogs.ts';
import { hookDrawing } from './drawing.ts';
import { hookPolicy } from './policy/state.ts';
import { hookPrompts } from './prompts.ts';
import { hookQuestions } from './questions.ts';
import { hookSession } from './session.ts';
import { hookSteps } from './steps.ts';
import { hookTools } from './tools.ts';
import { hookTurns } from './turns.ts';

/** The bridge reports what Claude Code does and carries out the supervisor's answers. It decides nothing. */
export const register: Register = (on) => {
  hookPolicy(on);
  hookSession(on);
  hookPrompts(on);
  hookTurns(on);
  hookCalls(on);
  hookSteps(on);
  hookDialogs(on);
  hookQuestions(on);
  hookTools(on);
  hookDrawing(on);
};
