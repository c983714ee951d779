import { type Hit, safeSubject, safeText, subjectCharacters } from '../hit.ts';
import type { Said } from '../said.ts';
import { excerpt, matchWords, type Stretch } from './passage.ts';
import type { Word } from './query.ts';

const passageCharacters = 1200;
/** Redaction sees this much on each side of a passage: more than the longest private key. */
const contextCharacters = 16_000;
/** Outputs that agree this far on each side of the words are one file read twice, or one error met again. */
const repeatCharacters = 30;
/** A shorter output says little apart from its command, so two that are alike are still two hits. */
const shortOutputCharacters = 300;
/** With this many hits that hold every word, near misses would only distract. */
const enoughHits = 5;

export interface Candidate {
  /** Its copies have the same, and so has a call's result. */
  identity: string;
  said: Said;
  atMs: number;
  isSubagent: boolean;
  /** Asked late, since only later rows tell of a failure or a rewind. */
  place(): Pick<Hit, 'sessionId' | 'address' | 'isFailed' | 'isRewound' | 'nextPrompt'>;
}

interface Ranked extends Candidate {
  lackedWords: number;
  /** Lower is better. */
  tier: number;
  /** Absent on dialogue, where saying a thing twice matters. */
  wording?: string;
  /** Null when the words stood only inside a secret. */
  shown?: (Said & Pick<Hit, 'lacks'>) | null;
}

export type Ranking = ReturnType<typeof createRanking>;

/**
 * Keeps the best `limit` candidates: words that stand together first, then dialogue before tools, then the newest.
 * With `hasNearMisses`, those that lack one word follow a short list.
 */
export function createRanking(words: Word[], limit: number, hasNearMisses = false) {
  let best: Ranked[] = [];
  let hasMore = false;
  const compare = (a: Ranked, b: Ranked) => a.lackedWords - b.lackedWords || a.tier - b.tier || b.atMs - a.atMs;
  const mayLack = () => (hasNearMisses && words.length > 1 && best[enoughHits - 1]?.lackedWords !== 0 ? 1 : 0);

  return {
    neededWords: () => words.length - mayLack(),

    offer(candidate: Candidate): void {
      const { said, isSubagent } = candidate;
      const match = matchWords(words, said.text, said.subject?.slice(0, subjectCharacters));
      if (match.lacking.length > mayLack()) return;
      const isDialogue = !isSubagent && (said.role === 'user' || said.role === 'assistant');
      const ranked: Ranked = {
        ...candidate,
        said: { ...said, text: around(said.text, match, contextCharacters) },
        lackedWords: match.lacking.length,
        tier: 2 * (words.length - match.nearWords) + Number(!isDialogue),
        wording: isDialogue ? undefined : wordingOf(said, match),
      };
      const isTwin = ({ identity, wording }: Ranked) =>
        identity === ranked.identity || (wording && wording === ranked.wording);
      const twins = best.filter(isTwin);
      if (twins.some((twin) => keepsPlace(twin, ranked))) return;
      // Of two with the same time, the later row is the newer.
      best = [ranked, ...best.filter((other) => !twins.includes(other))].sort(compare);
      hasMore ||= best[limit]?.lackedWords === 0;
      best.length = Math.min(best.length, limit);
    },

    /** What could still be among the best, from this time or before. */
    wants(atMs: number): 'all' | 'dialogue' | 'nothing' {
      const last = best[limit - 1];
      if (!hasMore || !last || last.atMs <= atMs || last.tier > 1) return 'all';
      return last.tier === 1 ? 'dialogue' : 'nothing';
    },

    hasMore: () => hasMore,

    hits(): Hit[] {
      return best.flatMap((ranked) => {
        if (ranked.lackedWords > mayLack()) return [];
        if (ranked.shown === undefined) ranked.shown = show(ranked, words);
        const { shown, atMs, isSubagent } = ranked;
        return shown ? { ...shown, atMs, isSubagent, ...ranked.place() } : [];
      });
    },
  };

  /** A result that is as good a hit as its call takes its place, even with the same time. */
  function keepsPlace(earlier: Ranked, later: Ranked): boolean {
    const order = compare(earlier, later);
    return order < 0 || (order === 0 && !(earlier.said.isInput && !later.said.isInput));
  }
}

function around(text: string, { start, end }: Stretch, characters: number): string {
  return text.slice(Math.max(0, start - characters), end + characters);
}

function wordingOf({ text }: Said, match: Stretch): string | undefined {
  if (text.length < shortOutputCharacters) return undefined;
  return around(text, match, repeatCharacters).replace(/^ *\d+[→\t]|\\[nt]|[^\p{L}\p{N}]+/gmu, '');
}

/** The words are looked for again after redaction, or a search could confirm a guess at a secret. */
function show({ said, lackedWords }: Ranked, words: Word[]): Ranked['shown'] {
  const text = safeText(said.text);
  const subject = safeSubject(said.subject);
  const match = matchWords(words, text, subject);
  if (match.lacking.length > lackedWords) return null;
  return { ...said, subject, text: excerpt(text, match, passageCharacters), lacks: match.lacking[0]?.text };
}
