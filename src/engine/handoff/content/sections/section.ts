const sectionNames = [
  'summary',
  'user-messages',
  'claude-replies',
  'last-reply',
  'files-changed',
  'last-checks',
  'tasks',
  'plan-file',
  'plan',
  'active-goal',
  'working-directory',
  'still-running',
  'earlier-parts',
  'old-conversation',
  'open-files',
  'open-file',
] as const;

export type FixedSectionName = (typeof sectionNames)[number];
type SectionName = FixedSectionName | `${'message' | 'reply-to-message' | 'reply-after-message'}-${number}`;
type Line = string | undefined | false;

/** The bracket of anything that reads as a tag of ours, or as Claude Code's own reminder, in any case or spacing. */
const tagOpening = new RegExp(
  `<(?=[\\s\\p{Cf}]{0,20}/?[\\s\\p{Cf}]{0,20}(?:${sectionNames.join('|')}|(?:reply-(?:to|after)-)?message-\\d+|system-reminder)(?![\\w-]))`,
  'giu',
);

/** A section of text, which can neither close it nor open another. Empty if there is no text. */
export function section(name: SectionName, lines: Line[]): string {
  return sectionOfSections(name, [joined(lines).replace(tagOpening, '&lt;')]);
}

/** For lines of our own wording and sections that `section` made. */
export function sectionOfSections(name: SectionName, parts: Line[]): string {
  const body = joined(parts);
  return body && `<${name}>\n${body}\n</${name}>`;
}

/** One item of a list. Its further lines are indented, so that none can pass for another item. */
export function item(text: string): string {
  return text.replace(/(?:\r\n|[\r\n\u2028\u2029])+/g, '\n    ');
}

/** Claude Code shows an in-place handoff on screen, so each control character becomes the symbol that pictures it. */
export function asText(parts: string[]): string {
  return parts
    .filter(Boolean)
    .join('\n\n')
    .replace(/\r\n?/g, '\n')
    .replace(/[\x00-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
    .replace(/[\x7f-\x9f]/g, '\ufffd');
}

function joined(lines: Line[]): string {
  return lines.filter(Boolean).join('\n');
}
