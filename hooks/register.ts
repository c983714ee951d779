import type { Register } from 'claude-code';
import { hookDrawing } from './drawing.ts';
import { hookPolicy } from './policy/state.ts';
import { hookSession } from './session.ts';
import { hookTools } from './tools.ts';
import { hookCalls } from './turn/calls.ts';
import { hookDialogs } from './turn/dialogs.ts';
import { hookPrompts } from './turn/prompts.ts';
import { hookTurns } from './turn/turns.ts';

/** The bridge reports what Claude Code does and carries out the supervisor's answers. It decides nothing. */
export const register: Register = (on) => {
  hookPolicy(on);
  hookSession(on);
  hookPrompts(on);
  hookTurns(on);
  hookCalls(on);
  hookDialogs(on);
  hookTools(on);
  hookDrawing(on);
};
