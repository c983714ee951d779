import { isoDate } from '../../text/moments.ts';
import { type BodyParts, bodyOf } from '../../text/parts.ts';
import { type EntryDraft, type Evidence, maxEvidence, type Promotion } from '../entry/entry.ts';
import type { MarkdownLine } from './lines.ts';

/** One entry of ctx-handoff's notes file, while its lines are being read. */
export interface Item {
  draft: EntryDraft;
  parts: BodyParts;
  evidence: string[];
  labels: Label[];
  /** Takes a line that continues the one before it. */
  extend(text: string): void;
}

// The plugin writes the first of each. The others come from converters, and from people who cannot type it.
const spellings = {
  how: ['做法', '作法', 'how'],
  rule: ['規則', '规则', 'rule'],
  why: ['理由', 'why'],
  evidence: ['根據', '根据', 'evidence'],
  when: ['適用', '适用', '時機', '时机', 'when', 'applies'],
  unless: ['不適用', '不适用', 'unless'],
  steps: ['步驟', '步骤', 'steps'],
  status: ['專案', '专案'],
};
export type Label = keyof typeof spellings;

const labelled = /^(?:\*\*)?(\p{L}{2,8})(?:\*\*)? ?[:：](?:\*\*)?(.*)$/u;
const step = /^\d{1,3}(?:[.)．]\s|[、．）]|\.(?!\d))(.*)$/;
const datedHead = /^(\d{4}[-/.年]\d\d?[-/.月]\d\d?日?)(?: ([\w-]{8})(?= ?[|｜])| ([\da-f]{8})$)?/;

export function newItem(draft: EntryDraft): Item {
  const item: Item = { draft, parts: { text: '', steps: [] }, evidence: [], labels: [], extend: () => {} };
  item.extend = (text) => {
    if (draft.kind === 'memory') draft.title += ` ${text}`;
    else addText(item, text);
  };
  return item;
}

export function fieldOf(text: string): { label: Label; value: string } | undefined {
  const [, typed, value = ''] = labelled.exec(text) ?? [];
  const label =
    typed && (Object.keys(spellings) as Label[]).find((key) => spellings[key].includes(typed.toLowerCase()));
  return label ? { label, value: value.trim() } : undefined;
}

export function readInto(item: Item, { form, text, followsBlank }: MarkdownLine): void {
  const field = fieldOf(text);
  if (field) readField(item, field.label, field.value);
  else if (form === 'bullet' && item.labels.at(-1) === 'steps' && !step.test(text)) addStep(item, text);
  else readUnlabelled(item, text, form !== 'text' || followsBlank);
}

export function draftOf({ draft, parts, evidence, labels }: Item): EntryDraft {
  const lines = evidence.filter(Boolean);
  return {
    ...draft,
    // Its labels tell a procedure from a rule even where the section's heading is missing.
    kind: draft.kind === 'rule' && labels.includes('steps') && !labels.includes('rule') ? 'procedure' : draft.kind,
    count: draft.count ?? Math.max(1, lines.length),
    // The plugin needs a text for every rule, so an export repeats the title of one that has none.
    body: bodyOf({ ...parts, text: parts.text === draft.title ? '' : parts.text }),
    evidence: lines.slice(-maxEvidence).map(evidenceOf),
  };
}

function readField(item: Item, label: Label, value: string): void {
  const { parts, evidence } = item;
  const fill = (name: 'text' | 'why' | 'when' | 'unless', text: string) => {
    parts[name] = joined(parts[name], name === 'text' ? '\n' : '; ', text.trim());
    item.extend = (more) => {
      parts[name] = joined(parts[name], ' ', more);
    };
  };
  const promotion = label === 'status' ? promotionOf(value, item.draft) : undefined;
  item.labels.push(label);
  item.extend = (text) => addText(item, text);
  if (label === 'how' || label === 'rule') fill('text', value);
  else if (label === 'why' || label === 'unless') fill(label, value);
  else if (label === 'when') {
    const [when = '', ...unless] = value.split(/[|｜;；,，]? ?(?:不[適适]用|\bunless) ?[:：]/i);
    fill('when', when);
    if (unless.length > 0) fill('unless', unless.join(' '));
  } else if (label === 'evidence') {
    evidence.push(value);
    item.extend = (more) => void evidence.push(`${evidence.pop()} ${more}`);
  } else if (promotion) item.draft.promotion = promotion;
  else if (value) readUnlabelled(item, value, true);
}

function readUnlabelled(item: Item, text: string, standsAlone: boolean): void {
  const stepText = item.draft.kind === 'memory' && !item.labels.includes('steps') ? undefined : step.exec(text)?.[1];
  if (stepText !== undefined) addStep(item, stepText.trim());
  else if (standsAlone || step.test(text)) addText(item, text);
  else item.extend(text);
}

function addStep(item: Item, text: string): void {
  const { steps } = item.parts;
  steps.push(text);
  item.extend = (more) => void steps.push(`${steps.pop()} ${more}`);
}

function addText(item: Item, text: string): void {
  item.parts.text = joined(item.parts.text, '\n', text);
  item.extend = (more) => addText(item, more);
}

function joined(start: string | undefined, separator: string, rest: string): string {
  return start && rest ? start + separator + rest : start || rest;
}

function promotionOf(value: string, { count = 1 }: EntryDraft): Promotion | undefined {
  if (value.startsWith('不放')) return { status: 'declined' };
  const atCount = /[(（] ?第 ?(\d{1,9}) ?次[時时] ?[)）]$/.exec(value);
  const path = /^已在(.+)/.exec(value.slice(0, atCount?.index))?.[1]?.replaceAll('`', '').trim();
  return path ? { status: 'promoted', path, atCount: Number(atCount?.[1]) || count } : undefined;
}

function evidenceOf(line: string): Evidence {
  const [head = '', typedDate, shortId, lastId] = datedHead.exec(line) ?? [];
  const date = typedDate && isoDate(typedDate);
  const isDate = date && !Number.isNaN(Date.parse(date)) && new Date(date).toISOString().startsWith(date);
  const source = /\\?\[ctx-source:([\w-]+):\d+:\d+\\?\]$/i.exec(line);
  const [said = '', quote] = line.slice(isDate ? head.length : 0, source?.index).split(/使用者原[話话] ?[:：]/);
  const without = (ends: RegExp, text?: string) => text?.trim().replace(ends, '').trim() || undefined;
  return {
    date: isDate ? date : undefined,
    conversation: source?.[1] ?? shortId ?? lastId,
    text: without(/^[|｜]|[|｜]$/g, said),
    quote: without(/^[「『"“”'‘]|[」』"“”'’]$/g, quote),
  };
}
