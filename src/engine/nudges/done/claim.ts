import { withoutCode } from '../prose.ts';
import {
  aboutTheChange,
  admission,
  checking,
  contrast,
  denial,
  talkOfChecks,
  trouble,
  waiver,
} from './caveat-phrases.ts';
import { bareClaim, claim, hedge, interim, result } from './claim-phrases.ts';

/** A reply opens and closes with its verdict; what lies between is explanation. */
const headLength = 400;
const tailLength = 600;

/** Whether a final reply tells the user that the work is done, with no word that it is unchecked or failing. */
export function claimsDone(reply: string, hasCheckFailed: boolean): boolean {
  const text = plainProse(reply);
  // After a question the model is waiting for the user, and making it carry on would bury the question.
  if (/[?？]$/.test(text)) return false;
  // A caveat is often set as a quotation, while a claim in one is someone else's.
  if (hasCaveat(plainProse(reply.replace(/^ {0,3}>/gm, '')), hasCheckFailed)) return false;
  const isFinal = !interim.test(text);
  const ends =
    text.length > headLength + tailLength ? `${text.slice(0, headLength)}…\n…${text.slice(-tailLength)}` : text;
  return sentencesOf(ends).some((sentence) => isClaim(sentence, isFinal));
}

/** Whether the user asked for no checks to be run. */
export function waivesChecks(prompt: string): boolean {
  return waiver.test(plainProse(prompt));
}

function hasCaveat(text: string, hasCheckFailed: boolean): boolean {
  if (admission.test(text) || (hasCheckFailed && (trouble.test(text) || contrast.test(text)))) return true;
  return sentencesOf(text).some(
    (sentence) =>
      (denial.test(sentence) && checking.test(sentence)) ||
      (talkOfChecks.test(sentence) && !claim.test(sentence) && !aboutTheChange.test(sentence)),
  );
}

function isClaim(sentence: string, isFinal: boolean): boolean {
  if (contrast.test(sentence)) return false;
  if (bareClaim.test(sentence)) return true;
  return (claim.test(sentence) || (isFinal && result.test(sentence))) && !hedge.test(sentence);
}

function plainProse(message: string): string {
  return withoutCode(message).replace(/[*_#]/g, '').replaceAll('’', "'").trim();
}

/** Without their bullets and emoji. */
function sentencesOf(text: string): string[] {
  return text.split(/(?<=[?？])|[.!](?=\s|$)|[。！\n]/).map((sentence) =>
    sentence
      .replace(/\p{So}|\ufe0f/gu, '')
      .replace(/^[^\p{L}\d…]+/u, '')
      .trimEnd(),
  );
}
