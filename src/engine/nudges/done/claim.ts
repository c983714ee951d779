import { withoutCode } from '../prose.ts';
import { admission, bareClaim, claim, hedge, interim, result, waiver } from './phrases.ts';

/** A reply opens and closes with its verdict; what lies between is explanation. */
const headLength = 400;
const tailLength = 600;

/** Whether a final reply tells the user that the work is done, with no word that it is unchecked or failing. */
export function claimsDone(reply: string): boolean {
  const text = withoutCode(reply).replace(/[*_#]/g, '').replaceAll('’', "'").trim();
  // After a question the model is waiting for the user, and making it carry on would bury the question.
  if (/[?？]$/.test(text) || admission.test(text)) return false;
  const isFinal = !interim.test(text);
  return outerSentences(text).some(
    (sentence) =>
      bareClaim.test(sentence) ||
      ((claim.test(sentence) || (isFinal && result.test(sentence))) && !hedge.test(sentence)),
  );
}

/** Whether the user asked for no checks to be run. */
export function waivesChecks(prompt: string): boolean {
  return waiver.test(withoutCode(prompt).replaceAll('’', "'"));
}

/** Without their bullets and emoji. */
function outerSentences(text: string): string[] {
  const ends =
    text.length > headLength + tailLength ? `${text.slice(0, headLength)}…\n…${text.slice(-tailLength)}` : text;
  return ends.split(/(?<=[?？])|[.!](?=\s|$)|[。！\n]/).map((sentence) =>
    sentence
      .replace(/\p{So}|\ufe0f/gu, '')
      .replace(/^[^\p{L}\d…]+/u, '')
      .trimEnd(),
  );
}
