import { repeatsOutsideText, type Voices } from '../learning/provenance.ts';
import type { Progress } from './memo.ts';

/** A memo is offered without approval, so it must not be a way in for the words of a web page or a file. */
export function withoutOutsideText(progress: Progress, voices: Voices): Progress | undefined {
  const isOwn = (text: string) => !repeatsOutsideText(text, voices);
  if (!isOwn(progress.task)) return undefined;
  return {
    ...progress,
    next: isOwn(progress.next) ? progress.next : '',
    verified: isOwn(progress.verified) ? progress.verified : '',
    decisions: progress.decisions.filter(isOwn),
    files: progress.files.filter((file) => /^(?!\w+:\/\/)\S+$/.test(file) || isOwn(file)),
  };
}
