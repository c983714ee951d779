import { withoutCode } from '../../text/prose.ts';
import { admission, checking, contrast, denial, interim, trouble, waiver } from './phrases.ts';

/** A question this near the end is still waiting for its answer. */
const closingCharacters = 200;

/**
 * Whether a final reply leaves the user thinking that the work is done. To stop after an edit says so in any language,
 * so no words of success are looked for, only those that take it back.
 */
export function claimsDone(reply: string, hasCheckFailed: boolean): boolean {
  // A caveat is often set as a quotation.
  const text = plainProse(reply.replace(/^ {0,3}>/gm, ''));
  // Making the model carry on would bury its question.
  if (text === '' || /[?？](?!\w)/.test(text.slice(-closingCharacters))) return false;
  if (admission.test(text) || interim.test(text)) return false;
  if (hasCheckFailed && (trouble.test(text) || contrast.test(text))) return false;
  return !text.split(/[.!?](?=\s|$)|[。！？\n]/).some((sentence) => denial.test(sentence) && checking.test(sentence));
}

/** Whether the user asked for no checks to be run. */
export function waivesChecks(prompt: string): boolean {
  return waiver.test(plainProse(prompt));
}

function plainProse(message: string): string {
  return withoutCode(message).replace(/[*_#]/g, '').replaceAll('’', "'").trim();
}
