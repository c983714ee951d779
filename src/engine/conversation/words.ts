import { isOurText } from '../text/tags.ts';

/** Whether a prompt is the user's own words: not a notification, a scheduled job or a line of ours. */
export function isUsersWords(prompt: { origin: string; text: string }): boolean {
  return prompt.origin === 'human' && !isOurText(prompt.text);
}
