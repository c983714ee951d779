import { Document, isMap, isScalar, parseDocument, visit } from 'yaml';
import { plainText } from '../../text/plain.ts';

/** Keys are in lower case, every scalar is a string, and empty values are left out. */
export type Fields = Record<string, unknown>;

const fenced = /^\s*-{3,}[ \t]*\n([\s\S]*?)^[ \t]*-{3,}[ \t]*$/my;
const keyStart = /^( *)(?:(-)[^\S\n]+)?(\w+)[^\S\n]*[:：][^\S\n]*/gm;
const simpleLine = /^( {2}- | {4})?([a-z]+): ([\p{L}\p{N}][^\t]*|"[^"\\]+"|'[^']+')?$/u;

export function splitFrontMatter(saved: string): { yaml: string; markdown: string } | undefined {
  const text = plainText(saved);
  fenced.lastIndex = 0;
  const match = fenced.exec(text);
  if (!match) return undefined;
  // YAML takes neither tabs nor wide spaces as indentation, nor a key that touches its value. People type all three.
  const yaml = (match[1] ?? '')
    .replace(/^[^\S\n]+/gm, (indent) => indent.replaceAll('\t', '  ').replace(/\s/g, ' '))
    .replace(keyStart, (_, indent, dash, key) => `${indent}${dash ? '- ' : ''}${key}: `);
  return { yaml, markdown: text.slice(match[0].length) };
}

/** `errorLine` counts from the first line of the YAML. */
export function readFields(yaml: string): { fields: Fields } | { errorLine: number } {
  const fields = readSimpleFields(yaml);
  return fields ? { fields } : readAnyFields(yaml);
}

/** Changes only the fields that differ, so that comments and unknown fields stay. */
export function writeFields(after: Fields, before: Fields, yaml: string | undefined): string {
  const document: Document = yaml ? parseDocument(yaml) : new Document({});
  const keys = isMap(document.contents) ? document.contents.items.map((pair) => pair.key) : [];
  for (const [name, value] of Object.entries(after)) {
    if (JSON.stringify(value) === JSON.stringify(before[name])) continue;
    const key = keys.find((spelt) => isScalar(spelt) && String(spelt.value).toLowerCase() === name) ?? name;
    if (value === undefined) document.delete(key);
    else document.set(key, nodeOf(value, document));
  }
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/**
 * Nearly every file is one that we wrote: plain values and one list. The YAML parser takes most of the time that a
 * large store needs to load, so it gets only the files for which this returns `undefined`.
 */
export function readSimpleFields(yaml: string): Fields | undefined {
  const fields: Fields = {};
  let list: Fields[] | undefined;
  for (const line of yaml.replace(/\n$/, '').split('\n')) {
    const [, indent, key, value] = simpleLine.exec(line) ?? [];
    if (!key || (value ? /^[^"'].*(?:: | #|[:\s]$)/.test(value) : indent)) return undefined;
    if (!indent && list?.length === 0) return undefined;
    if (!indent) list = value ? undefined : [];
    else if (indent.includes('-')) list?.push({});
    const holder = indent ? list?.at(-1) : fields;
    if (!holder || key in holder) return undefined;
    holder[key] = value && /^["']/.test(value) ? value.slice(1, -1) : (value ?? list);
  }
  return list?.length === 0 ? undefined : fields;
}

export function readAnyFields(yaml: string): { fields: Fields } | { errorLine: number } {
  const document = parseDocument(yaml, { schema: 'failsafe', logLevel: 'error' });
  const [error] = document.errors;
  if (error || !isMap(document.contents)) return { errorLine: error?.linePos?.[0].line ?? 1 };
  try {
    const pairs = Object.entries(document.toJS()).filter(([, value]) => value !== '' && value !== null);
    return { fields: Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), uncapitalised(value)])) };
  } catch {
    // A value that starts with `*` is an alias to nothing, which only shows here.
    return { errorLine: 1 };
  }
}

/** A nested `Quote` is `quote`, but `atCount` is ours and stays. */
function uncapitalised(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(uncapitalised);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [/^[A-Z]/.test(key) ? key.toLowerCase() : key, uncapitalised(item)]),
  );
}

/** Every value stays on one line: spread over several, it could hold the dashes that end the front matter. */
function nodeOf(value: unknown, document: Document) {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Scalar(_, scalar) {
      if (/\n|^\s/.test(String(scalar.value))) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return node;
}
