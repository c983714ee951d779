import { plainText } from '../text/plain.ts';
import { type BodyParts, bodyOf } from './body.ts';
import { isoDate } from './dates.ts';
import { type EntryDraft, type EntryKind, type Evidence, maxEvidence, memoryTypes, type Promotion } from './entry.ts';

export interface ReferenceNotes {
  drafts: EntryDraft[];
  /** Headings of sections that hold no entries of ours. */
  otherSections: string[];
  /** Lines, counted from 1, that belong to no entry. */
  strayLines: number[];
}

interface Item {
  draft: EntryDraft;
  parts: BodyParts;
  evidence: string[];
  /** Takes a line that continues the one before it. */
  extend(text: string): void;
}

// Its labels are Traditional Chinese and its punctuation is full-width, but editors and converters change both.
const sections: [RegExp, EntryKind][] = [
  [/^(?:記憶|记忆|memories)/i, 'memory'],
  [/^(?:規則|规则|rules)/i, 'rule'],
  [/^(?:流程|procedures)/i, 'procedure'],
];
const field =
  /^(?:\*\*)?(做法|規則|规则|理由|根據|根据|適用|适用|不適用|不适用|時機|时机|步驟|步骤|專案|专案)(?:\*\*)?\s*[:：](?:\*\*)?(.*)$/;
const bullet = /^(?:[-*+－–—]\s|[•-](?=\[|\p{sc=Han})|•)/u;
const typeTag = /^\\?[[［]\s*([A-Za-z]+)\s*\\?[\]］](?!\()/;
const times = / ?[(（]\s*([\d０-９]{1,9})\s*次\s*[)）]/g;
const step = /^\d{1,3}(?:[.)．]\s|[、．）]|\.(?!\d))(.*)$/;

/** Reads the notes file of the ctx-handoff plugin. `undefined` when the text has none of its sections. */
export function readReferenceNotes(saved: string): ReferenceNotes | undefined {
  const items: Item[] = [];
  const notes = { otherSections: [] as string[], strayLines: [] as number[] };
  let kind: EntryKind | undefined;
  let hasSection = false;
  let item: Item | undefined;
  let entryIndent = Infinity;
  let followsBlank = false;

  for (const [index, raw] of plainText(saved)
    .replace(/[\u200b\ufeff]/g, '')
    .split('\n')
    .entries()) {
    const line = raw.replace(/\s+/g, ' ').trim();
    const isApart = followsBlank;
    followsBlank = line === '';
    if (line === '' || /^[-*_]{3,}$/.test(line)) continue;
    const level = /^#*/.exec(line)?.[0].length ?? 0;
    const text = line.slice(level).replace(bullet, '').trim();
    const indent = raw.length - raw.trimStart().length;

    if (level === 2) {
      kind = sections.find(([name]) => name.test(text))?.[1];
      hasSection ||= kind !== undefined;
      if (!kind) notes.otherSections.push(text);
      item = undefined;
      entryIndent = Infinity;
    } else if (!kind || text === '') {
      // The head of the file, or a section of the user's own.
    } else if (level === 3 && kind !== 'memory') {
      item = newItem({ kind, ...countedTitle(text) });
      item.extend = lineOfText(item.parts);
      items.push(item);
    } else if (item && field.test(text)) {
      readField(item, text);
    } else if (
      kind === 'memory' &&
      bullet.test(line) &&
      !field.test(text) &&
      (indent <= entryIndent || typeTag.test(text))
    ) {
      const type = memoryTypes.find((name) => name === typeTag.exec(text)?.[1]?.toLowerCase());
      item = newItem({ kind, type, title: text.replace(typeTag, '').trim() });
      entryIndent = indent;
      items.push(item);
    } else if (!item || (kind === 'memory' && (level > 0 || (isApart && indent <= entryIndent)))) {
      notes.strayLines.push(index + 1);
    } else {
      readOther(item, text, bullet.test(line) || isApart);
    }
  }
  return hasSection ? { ...notes, drafts: items.map(draftOf).filter((draft) => draft.title !== '') } : undefined;
}

function countedTitle(heading: string): { title: string; count: number } {
  const last = [...heading.matchAll(times)].at(-1);
  if (!last) return { title: heading, count: 1 };
  const title = heading.slice(0, last.index) + heading.slice(last.index + last[0].length);
  return { title: title.trim(), count: Number(last[1]?.normalize('NFKC')) || 1 };
}

function newItem(draft: EntryDraft): Item {
  const extend = (text: string) => {
    draft.title += ` ${text}`;
  };
  return { draft, parts: { text: '', steps: [] }, evidence: [], extend };
}

function readField(item: Item, line: string): void {
  const [, label = '', rest = ''] = field.exec(line) ?? [];
  const { parts, evidence } = item;
  const value = rest.trim();
  const fill = (name: 'text' | 'why' | 'when' | 'unless', text: string) => {
    parts[name] = name === 'text' && item.draft.kind !== 'memory' ? joined(parts.text, '\n', text) : text.trim();
    item.extend = (more) => {
      parts[name] = joined(parts[name], ' ', more);
    };
  };
  item.extend = lineOfText(parts);
  if (/^(?:做|規|规)/.test(label)) fill('text', value);
  else if (label === '理由') fill('why', value);
  else if (label.startsWith('不')) fill('unless', value);
  else if (/^(?:適|适|時|时)/.test(label)) {
    const [when = '', ...unless] = value.split(/[|｜] ?不[適适]用 ?[:：]/);
    fill('when', when);
    if (unless.length > 0) fill('unless', unless.join(' '));
  } else if (label.startsWith('根')) {
    evidence.push(value);
    item.extend = (more) => void evidence.push(`${evidence.pop()} ${more}`);
  } else if (label.endsWith('案') && promotionOf(value, item.draft))
    item.draft.promotion = promotionOf(value, item.draft);
  else if (value) readOther(item, value, true);
}

function readOther(item: Item, text: string, standsAlone: boolean): void {
  const { steps } = item.parts;
  const stepText = item.draft.kind === 'memory' ? undefined : step.exec(text)?.[1];
  if (stepText !== undefined) {
    steps.push(stepText.trim());
    item.extend = (more) => void steps.push(`${steps.pop()} ${more}`);
    return;
  }
  if (standsAlone) item.extend = lineOfText(item.parts);
  item.extend(text);
}

function lineOfText(parts: BodyParts): (text: string) => void {
  return (text) => {
    parts.text = joined(parts.text, '\n', text);
  };
}

function joined(start: string | undefined, separator: string, rest: string): string {
  return start ? start + separator + rest : rest;
}

function promotionOf(value: string, { count = 1 }: EntryDraft): Promotion | undefined {
  if (value.startsWith('不放')) return { status: 'declined' };
  const atCount = /[(（] ?第 ?(\d{1,9}) ?次[時时] ?[)）]$/.exec(value);
  const path = /^已在(.+)/.exec(value.slice(0, atCount?.index))?.[1]?.trim();
  return path ? { status: 'promoted', path, atCount: Number(atCount?.[1]) || count } : undefined;
}

function draftOf({ draft, parts, evidence }: Item): EntryDraft {
  const lines = evidence.filter(Boolean);
  const count = draft.count ?? Math.max(1, lines.length);
  return { ...draft, count, body: bodyOf(parts), evidence: lines.slice(-maxEvidence).map(evidenceOf) };
}

function evidenceOf(line: string): Evidence {
  const [head = '', typedDate, shortId] =
    /^(\d{4}[-/.]\d\d?[-/.]\d\d?)(?: ([\w-]{8})(?= ?[|｜])| [\da-f]{8}$)?/.exec(line) ?? [];
  const date = typedDate && isoDate(typedDate);
  const isDate = date && !Number.isNaN(Date.parse(date)) && new Date(date).toISOString().startsWith(date);
  const source = /\\?\[ctx-source:([\w-]+):\d+:\d+\\?\]$/.exec(line);
  const [said = '', quote] = line.slice(isDate ? head.length : 0, source?.index).split(/使用者原[話话] ?[:：]/);
  return {
    date: isDate ? date : undefined,
    conversation: source?.[1] ?? shortId ?? / ([\da-f]{8})$/.exec(head)?.[1],
    text:
      said
        .trim()
        .replace(/^[|｜]|[|｜]$/g, '')
        .trim() || undefined,
    quote:
      quote
        ?.trim()
        .replace(/^[「『"“”'‘]|[」』"“”'’]$/g, '')
        .trim() || undefined,
  };
}
