import { type EntryDraft, type EntryKind, memoryTypes } from '../entry/entry.ts';
import { draftOf, fieldOf, type Item, type Label, newItem, readInto } from './item.ts';
import { type MarkdownLine, markdownLines } from './lines.ts';

export interface PluginNotes {
  drafts: EntryDraft[];
  /** Headings of sections that hold no entries of ours. */
  otherSections: string[];
  /** Lines, counted from 1, that belong to no entry. */
  strayLines: number[];
}

/** Where in the file a line stands. */
interface Position {
  section: EntryKind | 'head' | 'other';
  sectionLevel: number;
  item?: Item;
  /** The indentation of the section's last memory. */
  memoryIndent: number;
}

type Role =
  | { is: 'section'; section: Position['section'] }
  | { is: 'entry'; draft: EntryDraft }
  | { is: 'part' | 'stray' | 'ignored' };

const sectionNames: [RegExp, EntryKind][] = [
  [/^(?:記憶|记忆|memories|memory$)/i, 'memory'],
  [/^(?:規則|规则|rules)/i, 'rule'],
  [/^(?:流程|procedures)/i, 'procedure'],
];
const memoryLabels: Label[] = ['how', 'why', 'evidence'];
const listNumber = /^\d{1,4}[.)] /;
const typeTag = /^(?:\*\*)?\\?[[［【] ?([A-Za-z]+) ?\\?[\]］】](?!\()(?:\*\*)?/;
const times = / ?[(（] ?([\d０-９]{1,9}) ?(?:次|times?) ?[)）]/gi;

/** Reads the notes file of the ctx-handoff plugin, however it was edited. `undefined` when the text is no such file. */
export function readPluginNotes(saved: string): PluginNotes | undefined {
  const items: Item[] = [];
  const notes = { otherSections: [] as string[], strayLines: [] as number[] };
  let at: Position = { section: 'head', sectionLevel: 2, memoryIndent: Infinity };
  let isNotesFile = false;

  for (const line of markdownLines(saved)) {
    const role = roleOf(line, at);
    if (role.is === 'section') {
      at = { section: role.section, sectionLevel: Math.max(2, line.level), memoryIndent: Infinity };
      if (role.section === 'other') notes.otherSections.push(line.text);
    } else if (role.is === 'entry' && role.draft.title !== '') {
      const item = newItem(role.draft);
      items.push(item);
      const memoryIndent = role.draft.kind === 'memory' ? line.indent : Infinity;
      at = { ...at, section: role.draft.kind, item, memoryIndent };
    } else if (role.is === 'part' && at.item) {
      readInto(at.item, line);
    } else if (role.is !== 'ignored') {
      notes.strayLines.push(line.number);
      // What follows a line that we cannot place must not be taken for part of the entry before it.
      if (line.form !== 'comment') at = { ...at, item: undefined };
    }
    isNotesFile ||= at.section !== 'head' && at.section !== 'other';
  }
  return isNotesFile ? { ...notes, drafts: items.map(draftOf) } : undefined;
}

function roleOf(line: MarkdownLine, at: Position): Role {
  const section = sectionNamedBy(line);
  if (section) return { is: 'section', section };
  if (line.form === 'heading') return roleOfHeading(line, at);
  if (at.section === 'other' || line.text === '') return { is: 'ignored' };
  if (line.form === 'comment') return { is: at.section === 'head' ? 'ignored' : 'stray' };
  if (at.section === 'rule' || at.section === 'procedure') return { is: 'part' };

  const text = line.text.replace(listNumber, '');
  const type = memoryTypes.find((name) => name === typeTag.exec(text)?.[1]?.toLowerCase());
  const isListed = line.form === 'bullet' || text !== line.text;
  if (at.section === 'head' && !type) return { is: isListed ? 'stray' : 'ignored' };
  const isOutdented = line.indent <= at.memoryIndent;
  const isField = memoryLabels.some((label) => label === fieldOf(text)?.label);
  if (type || (isListed && isOutdented && !isField))
    return { is: 'entry', draft: { kind: 'memory', type, title: text.replace(typeTag, '').trim() } };
  return { is: line.followsBlank && isOutdented && !isField && line.form !== 'code' ? 'stray' : 'part' };
}

/** The plugin takes any `##` heading that starts with the name. Written another way, the name must stand alone. */
function sectionNamedBy({ form, text, level, indent, followsBlank }: MarkdownLine): EntryKind | undefined {
  const canName = form === 'heading' || (form === 'text' && indent === 0 && followsBlank);
  if (!canName || text.search(times) >= 0) return undefined;
  const name = text.replace(/^\P{L}+/u, '').replace(/\*\*$/, '');
  return sectionNames.find(([start]) => (level === 2 ? start.test(name) : start.exec(name)?.[0] === name))?.[1];
}

/** A count makes a heading of any level a rule or a procedure, unless it is in a section of the user's own. */
function roleOfHeading({ text, level }: MarkdownLine, { section, sectionLevel, item }: Position): Role {
  const count = [...text.matchAll(times)].at(-1);
  const kind = section === 'procedure' ? section : 'rule';
  if (count && section !== 'other') {
    const title = (text.slice(0, count.index) + text.slice(count.index + count[0].length)).trim();
    return { is: 'entry', draft: { kind, title, count: Number(count[1]?.normalize('NFKC')) || 1 } };
  }
  if (section === 'head' && (level === 1 || text.startsWith('ctx-handoff'))) return { is: 'ignored' };
  if (level <= sectionLevel) return { is: 'section', section: 'other' };
  if (section !== kind) return { is: section === 'other' ? 'ignored' : 'stray' };
  return item && level > sectionLevel + 1 ? { is: 'part' } : { is: 'entry', draft: { kind, title: text, count: 1 } };
}
