import { framing } from '../../../../engine/handoff/content/prompts.ts';
import { tags } from '../../../../engine/text/tags.ts';
import type { AppText } from '../../../messages/table.ts';
import type { DetailLine } from '../../source.ts';

const markdownHeading = /^#{1,6} +/;
const tagLine = /^<(\/?)([a-z][a-z-]*?)(?:-(\d+))?>$/;
/** These tell the model how to read a section, and the user nothing. */
const forTheModel = [framing.intro, framing.messages, framing.replies, framing.earlierParts, framing.openFiles];
const checkStyles = [
  [framing.outcomes.passed, 'good'],
  [framing.outcomes.failed, 'error'],
  [framing.outcomes.unknown, 'warning'],
  [framing.outcomes['not-run'], 'warning'],
] as const;

/** A handoff as a person reads it: headings in place of tags. Editing it shows the exact text. */
export function handoffDocument(handoff: string, { review: words }: AppText): DetailLine[] {
  const lines: DetailLine[] = [];
  let section = '';
  for (const text of handoff.split('\n')) {
    const [, slash, name = '', number] = tagLine.exec(text) ?? [];
    const title = words.handoffSection(name, Number(number));
    if (!title) {
      const repeatsGoal = section === 'summary' && text.startsWith('HANDOFF:');
      if (!repeatsGoal && !forTheModel.some((sentence) => text.startsWith(sentence))) lines.push(lineIn(section, text));
    } else if (slash) {
      section = '';
    } else {
      section = name;
      const style = name === 'old-conversation' ? 'path' : number ? 'muted' : 'heading';
      lines.push({ text: '' }, { text: title, style });
    }
  }
  return lines.filter(({ text }, index) => text !== '' || lines[index - 1]?.text);
}

function lineIn(section: string, text: string): DetailLine {
  if (section === '' && text.startsWith(tags.handoff))
    return { text: text.slice(tags.handoff.length).trim(), style: 'heading' };
  if (section === 'summary' && markdownHeading.test(text))
    return { text: text.replace(markdownHeading, ''), style: 'heading' };
  if (section === 'old-conversation') return { text, style: 'path' };
  if (section !== 'last-checks') return { text };
  return { text, style: checkStyles.find(([word]) => text.startsWith(`${word}:`))?.[1] ?? 'muted' };
}
