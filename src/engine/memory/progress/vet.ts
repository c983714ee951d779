import { copiedShare } from '../learning/phrases.ts';
import { hasOthersLink, type Provenance } from '../learning/provenance.ts';
import type { Progress } from './memo.ts';

/** A true report shares some phrases with the output that it reports on. A clause past this share was copied. */
const maxCopiedShare = 0.5;
const sentenceEnd = /(?<=[.!?;] |[。！？；])/;
const clauseEnd = /[,:] |[，：]| (?:and|then) /;

/** A memo is offered without approval, so it must not be a way in for the words of a web page or a file. */
export function withoutOutsideText(progress: Progress, provenance: Provenance): Progress | undefined {
  const isOwn = (sentence: string) =>
    !hasOthersLink(sentence, provenance) &&
    sentence.split(clauseEnd).every((clause) => copiedShare(clause, provenance.outsidePhrases) <= maxCopiedShare);
  const ownPart = (text: string) => text.split(sentenceEnd).filter(isOwn).join('').trim();
  const task = ownPart(progress.task);
  if (task === '') return undefined;
  return {
    ...progress,
    task,
    next: ownPart(progress.next),
    verified: ownPart(progress.verified),
    decisions: progress.decisions.map(ownPart).filter(Boolean),
    files: progress.files.filter((file) => /^(?!\w+:\/\/)\S+$/.test(file) || isOwn(file)),
  };
}
