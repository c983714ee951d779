import { isOurText } from '../text/tags.ts';
import { type DialogWords, describeCall, dialogWordsIn } from './dialogs.ts';
import type { Report } from './reports.ts';

export type UsersWords = DialogWords | { text: string; via: 'prompt' | 'channel'; about?: undefined };

type Prompt = { origin: string; text: string; approved?: { tool: string; input: Record<string, unknown> } };

const planOpening = 'Implement the following plan:\n';
const planFeedback = '\n\nUser feedback on this plan: ';
const planAdvice =
  /\nIf (?:you need specific details from before exiting plan mode|this plan can be broken down)[\s\S]*$/;

/** Whether the user sent this prompt from the prompt box or Remote Control: no notification, scheduled job or line of ours. */
export function isUsersWords(prompt: Prompt): boolean {
  return prompt.origin === 'human' && !isOurText(prompt.text);
}

/**
 * The one rule for what the user said: prompts, commands with their arguments, channel messages, and what they typed
 * or picked in a dialog. The handoff, memory and search all follow it.
 */
export function usersWordsIn(report: Extract<Report, { type: 'prompt-entered' | 'tool-result' }>): UsersWords[] {
  return report.type === 'tool-result' ? dialogWordsIn(report) : wordsInPrompt(report);
}

/** A plan approved with "clear context" opens the new conversation as a prompt, though Claude wrote it. */
export function readPlanPrompt(text: string): { plan: string; feedback?: string } | undefined {
  if (!text.startsWith(planOpening)) return undefined;
  const [plan = '', feedback] = text.slice(planOpening.length).split(planFeedback);
  return { plan: plan.replace(planAdvice, '').trim(), feedback: feedback?.trim() };
}

function wordsInPrompt(prompt: Prompt): UsersWords[] {
  const { origin, text, approved } = prompt;
  if (text.trim() === '') return [];
  if (approved) return [{ text, via: 'answer', about: `Do you approve ${describeCall(approved)}? (approved)` }];
  if (isUsersWords(prompt) && !(text.startsWith(planOpening) && planAdvice.test(text)))
    return [{ text, via: 'prompt' }];
  // A channel's tag stays, because it names the sender.
  if (origin === 'channel') return [{ text, via: 'channel' }];
  const feedback = readPlanPrompt(text)?.feedback;
  return feedback ? [{ text: feedback, via: 'answer', about: 'Do you approve the plan? (approved)' }] : [];
}
