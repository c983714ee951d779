import type { Titled } from '../text/parts.ts';
import { plainLine } from '../text/plain.ts';
import { inertMarkdown } from './markdown.ts';

const heading = '## Project rules';
const isHeading = (line: string) => /^ {0,3}#{1,6}\s+project\s+rules[\s:#]*$/i.test(line.slice(0, 80));
const isBlank = (line: string | undefined) => line?.trim() === '';

/** A rule as one list item. Its evidence is the user's own and stays out of the repository. */
export function ruleText({ title, body }: Titled): string {
  const details = inertMarkdown(body)
    .split('\n')
    .filter((line) => !isBlank(line));
  const item = `- ${inertMarkdown(plainLine(title))}`;
  return [item, ...details.map((line) => `  ${line.trimEnd()}`)].join('\n');
}

/** Adds the item at the end of the file's rules section, which is appended if there is none. Nothing else changes. */
export function withRule(markdown: string | undefined, item: string): string {
  if (!markdown) return `${heading}\n\n${item}\n`;
  const lines = markdown.split('\n');
  const section = findSection(lines);
  let end = section?.end ?? lines.length;
  while (end > 0 && isBlank(lines[end - 1])) end--;
  const followsList = /^(?:[-*+] |\s)/.test(lines[end - 1] ?? '');
  const lead = section ? (followsList ? [] : ['']) : [...(end > 0 ? [''] : []), heading, ''];
  return lines.toSpliced(end, 0, ...lead, item).join('\n');
}

/** Takes the item out, and our heading with it when that leaves the section empty. An item that was edited stays. */
export function withoutRule(markdown: string, item: string): string {
  const lines = markdown.split('\n');
  const wanted = item.split('\n');
  const index = lines.findLastIndex(
    (_, at) =>
      wanted.every((line, offset) => lines[at + offset]?.trimEnd() === line) &&
      !/^\s+\S/.test(lines[at + wanted.length] ?? ''),
  );
  if (index === -1) return markdown;
  const rest = lines.toSpliced(index, wanted.length);
  const isLastItem = !/^[-*+] /.test(rest[index] ?? '');
  if (!isLastItem || !isBlank(rest[index - 1])) return rest.join('\n');
  const isSectionEmpty = rest[index - 2] === heading && rest.slice(index, findSection(rest)?.end).every(isBlank);
  const start = isSectionEmpty ? index - (isBlank(rest[index - 3]) ? 3 : 2) : index - 1;
  return rest.toSpliced(start, index - start).join('\n');
}

/** Where the rules section ends: at the next heading outside a code block. */
function findSection(lines: string[]): { end: number } | undefined {
  let isInside = false;
  let isFenced = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (isFenced) continue;
    if (isInside && /^#{1,6}\s/.test(line)) return { end: index };
    isInside ||= isHeading(line);
  }
  return isInside ? { end: lines.length } : undefined;
}
