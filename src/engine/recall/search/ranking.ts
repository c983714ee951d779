import { type Hit, safeSubject, safeText, subjectCharacters } from '../hit.ts';
import type { Said } from '../said.ts';
import { excerpt, matchWords } from './passage.ts';
import type { Word } from './query.ts';

export const passageCharacters = 800;
/** Redaction sees this much on each side of a passage: more than the longest private key. */
const contextCharacters = 16_000;

export interface Candidate {
  /** Its copies have the same, and so has a call's result. */
  identity: string;
  said: Said;
  atMs: number;
  isSubagent: boolean;
  /** Asked late, since only later rows tell of a failure or a rewind. */
  place(): Pick<Hit, 'sessionId' | 'address' | 'isFailed' | 'isRewound'>;
}

interface Ranked extends Candidate {
  /** Lower is better. */
  tier: number;
  /** Null when the words stood only inside a secret. */
  shown?: Said | null;
}

export type Ranking = ReturnType<typeof createRanking>;

/** Keeps the best `limit` candidates: words that stand together first, then dialogue before tools, then the newest. */
export function createRanking(words: Word[], limit: number) {
  let best: Ranked[] = [];
  let hasMore = false;
  const compare = (a: Ranked, b: Ranked) => a.tier - b.tier || b.atMs - a.atMs;

  return {
    offer(candidate: Candidate): void {
      const { said, isSubagent } = candidate;
      const match = matchWords(words, said.text, said.subject?.slice(0, subjectCharacters));
      if (match.lacking.length > 0) return;
      const isDialogue = !isSubagent && (said.role === 'user' || said.role === 'assistant');
      const tier = 2 * (words.length - match.nearWords) + Number(!isDialogue);
      const text = said.text.slice(Math.max(0, match.start - contextCharacters), match.end + contextCharacters);
      const ranked = { ...candidate, said: { ...said, text }, tier };
      const twin = best.find(({ identity }) => identity === ranked.identity);
      if (twin && compare(twin, ranked) <= 0) return;
      // Of two with the same time, the later row is the newer.
      best = [ranked, ...best.filter((other) => other !== twin)].sort(compare);
      hasMore ||= best.length > limit;
      best.length = Math.min(best.length, limit);
    },

    /** Whether nothing from this time or before could still be among the best. */
    isSettled(atMs: number): boolean {
      const last = best[limit - 1];
      return hasMore && last?.tier === 0 && last.atMs > atMs;
    },

    hasMore: () => hasMore,

    hits(): Hit[] {
      return best.flatMap((ranked) => {
        if (ranked.shown === undefined) ranked.shown = show(ranked.said, words);
        const { shown, atMs, isSubagent } = ranked;
        return shown ? { ...shown, atMs, isSubagent, ...ranked.place() } : [];
      });
    },
  };
}

/** The words are looked for again after redaction, or a search could confirm a guess at a secret. */
function show(said: Said, words: Word[]): Said | null {
  const text = safeText(said.text);
  const subject = safeSubject(said.subject);
  const match = matchWords(words, text, subject);
  if (match.lacking.length > 0) return null;
  return { ...said, subject, text: excerpt(text, match, passageCharacters) };
}
