import { copiedShare } from '../learning/phrases.ts';
import { type Provenance, withoutOthersLinks } from '../learning/provenance.ts';
import type { Progress } from './memo.ts';

/** A true report shares some phrases with the output that it reports on. A clause past this share was copied. */
const maxCopiedShare = 0.5;
const sentenceEnd = /(?<=[.!?;] |[。！？；])/;
const clauseEnd = /[,:] |[，：]| (?:and|then) /;

/** A memo is offered without approval, so it must not be a way in for the words of a web page or a file. */
export function withoutOutsideText(progress: Progress, provenance: Provenance): Progress | undefined {
  const isOwn = (text: string) => copiedShare(text, provenance.outsidePhrases) <= maxCopiedShare;
  const sentencesOf = (text: string) => withoutOthersLinks(text, provenance).split(sentenceEnd);
  const ownPart = (text: string) =>
    sentencesOf(text)
      .filter((sentence) => sentence.split(clauseEnd).every(isOwn))
      .join('')
      .trim();
  // A task is often named in the words of a plan or an issue, so only whole sentences of it are judged.
  const task = sentencesOf(progress.task).filter(isOwn).join('').trim();
  if (task === '') return undefined;
  return {
    ...progress,
    task,
    next: ownPart(progress.next),
    verified: ownPart(progress.verified),
    decisions: progress.decisions.map(ownPart).filter(Boolean),
    files: progress.files.filter(
      (file) => withoutOthersLinks(file, provenance) === file && (!file.includes(' ') || isOwn(file)),
    ),
  };
}
