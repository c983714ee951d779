import type { Titled } from '../text/parts.ts';
import { plainLine } from '../text/plain.ts';
import { statementOf } from '../text/statement.ts';
import { generatedLines } from './generated.ts';
import { inertMarkdown } from './markdown.ts';

const heading = '## Project rules';
const isHeading = (line: string) => /^ {0,3}#{1,6}\s+project\s+rules[\s:#]*$/i.test(line.slice(0, 80));
const isBlank = (line: string | undefined) => line?.trim() === '';

/** A rule as one list item. Its evidence is the user's own and stays out of the repository. */
export function ruleText(entry: Titled): string {
  const statement = statementOf(entry);
  const details = inertMarkdown(statement.details.join('\n'))
    .split('\n')
    .filter((line) => !isBlank(line));
  const item = `- ${inertMarkdown(plainLine(statement.headline))}`;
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

/** Whether the file has a place for a rule that no generator will write over. */
export function takesRules(markdown = ''): boolean {
  const lines = markdown.split('\n');
  return findSection(lines) !== undefined || !generatedLines(lines).at(-1);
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

/** Where the rules section ends: at the next heading outside a code block, or where a generated block begins. */
function findSection(lines: string[]): { end: number } | undefined {
  const generated = generatedLines(lines);
  let isInside = false;
  let isFenced = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (isFenced) continue;
    if (isInside && (generated[index] || /^#{1,6}\s/.test(line))) return { end: index };
    isInside ||= isHeading(line) && !generated[index];
  }
  return isInside ? { end: lines.length } : undefined;
}
