import { redact } from '../redaction/redact.ts';
import { partsOf, type Titled } from '../text/parts.ts';
import { clip, plainLine } from '../text/plain.ts';
import { detailsOf } from '../text/statement.ts';
import { inertMarkdown } from './markdown.ts';

export type Procedure = Titled & { id: string };

const maxNameLength = 48;
const maxDescriptionLength = 1000;

/** Lower-case letters, digits and hyphens, as a skill's name must be. */
export function skillName({ id, title }: Procedure): string {
  return slugOf(redact(title)) || `procedure-${slugOf(id)}`.replace(/-$/, '');
}

export function skillText(entry: Procedure, name: string): string {
  const title = plainLine(entry.title);
  const { when } = partsOf(entry.body);
  // The description is all that the model sees when it chooses a skill.
  const description = clip(plainLine(redact(when ? `${title}. Use when: ${when}` : title)), maxDescriptionLength);
  const body = inertMarkdown(`# ${title}\n\n${detailsOf(entry).join('\n')}`)
    .trim()
    .replace(/([^\n])\n(?=1[.)] )/, '$1\n\n');
  return [
    '---',
    `name: ${JSON.stringify(name)}`,
    `description: ${JSON.stringify(description)}`,
    '---',
    '',
    body,
    '',
  ].join('\n');
}

function slugOf(text: string): string {
  const words =
    text
      .normalize('NFD')
      .replace(/\p{M}|['’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.join('-');
  return slug.length > maxNameLength ? slug.slice(0, maxNameLength).replace(/-[^-]*$/, '') : slug;
}
