import { formatMoment } from '../../text/moments.ts';
import { clip, plainLine } from '../../text/plain.ts';
import { tags } from '../../text/tags.ts';
import type { DiskFacts, Facts } from './facts.ts';
import { framing } from './prompts.ts';
import { dialogueSections } from './sections/dialogue.ts';
import { asText, section } from './sections/section.ts';
import { openFilesSection, surroundingSections } from './sections/surroundings.ts';
import { isPlanRestored, planSection, workSections } from './sections/work.ts';

const goalCharacters = 120;

export function composeHandoff(summary: { text: string; isPlain: boolean }, facts: Facts, place: DiskFacts): string {
  const goal = goalOf(summary.text);
  return asText([
    `${tags.handoff} ${goal}`,
    [framing.intro, summary.isPlain && framing.plainSummary, ...advice(facts)].filter(Boolean).join(' '),
    section('summary', [summary.text.trim()]),
    ...recordSections(facts, place, goal),
  ]);
}

/** What Claude Code restores after a compaction, and we must supply where it does not. */
export function composeAfterClear({ chain }: Facts, place: DiskFacts): string {
  return asText([isPlanRestored(chain, place) ? planSection(chain, place) : '', openFilesSection(place)]);
}

/** The record alone, for a summary that Claude Code writes. */
export function composeRecord(facts: Facts, place: DiskFacts): string {
  return asText([[tags.handoff, framing.recordOnly, ...advice(facts)].join(' '), ...recordSections(facts, place)]);
}

/** For a conversation that was left with no summary of its end. `earlier` is the text of its last handoff. */
export function composeUnsummarised(
  { goal, nextStep, earlier = '' }: { goal: string; nextStep?: string; earlier?: string },
  facts: Facts,
  place: DiskFacts,
): string {
  const summary = /^<summary>\n([\s\S]*?)\n<\/summary>$/m.exec(earlier)?.[1];
  return asText([
    `${tags.handoff} ${goal}`,
    [framing.unsummarised, summary && framing.olderSummary, ...advice(facts)].filter(Boolean).join(' '),
    section('summary', [summary, nextStep && framing.notedStep(nextStep)]),
    ...recordSections(facts, place, goal),
    composeAfterClear(facts, { ...place, openFiles: [] }),
  ]);
}

/** The goal on one line. It gets typed, so it holds nothing that Claude Code's prompt box would act on. */
export function goalOf(summary: string): string {
  const stated = /^[\s#*_>`]*HANDOFF[*_\s]*[:：][*_\s]*(\S.*)$/im.exec(summary)?.[1];
  const line = plainLine(stated ?? summary.trim().split('\n', 1)[0] ?? '')
    .replace(/\p{Cf}/gu, (character) => (character === '\u200d' ? character : ''))
    // A mention attaches a file; a slash path can be taken for a command or an image; a last backslash escapes Enter.
    .replace(/[@\\*`]/g, '')
    // A tag would open a section of the handoff, whose first line the goal is.
    .replace(/<(?=[\s\p{Cf}]*[/a-z])/giu, '‹')
    .replace(/(?<=^|\s)[/!#~]+/g, '')
    // These words switch on modes wherever they stand.
    .replace(/\b(ultra)(?=\w)/gi, '$1-');
  return clip(line.replace(/\s+/g, ' ').trim(), goalCharacters);
}

function advice({ atMs, canRecall }: Facts): string[] {
  return [framing.written(formatMoment(atMs)), framing.trust, ...(canRecall ? [framing.recall] : [])];
}

function recordSections(facts: Facts, place: DiskFacts, goal?: string): string[] {
  const { chain } = facts;
  return [
    ...dialogueSections(facts),
    ...workSections(chain, place),
    isPlanRestored(chain, place) ? '' : planSection(chain, place),
    ...surroundingSections(facts, place, goal),
  ];
}
