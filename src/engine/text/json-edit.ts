// The package's default entry cannot be bundled.
import { createScanner, type Node, parseTree } from 'jsonc-parser/lib/esm/main.js';

export type JsonPath = (string | number)[];

// Each edit takes valid JSON, in which comments and a last comma are allowed, and leaves the rest as it was written.
// The library's own `modify` deletes the comments beside a removed member, and moves them to an added one.

/** Adds a member at the end of the object or array at `path`, laid out like its neighbours. */
export function appendTo(json: string, path: JsonPath, value: unknown, key?: string): string {
  const parent = nodeAt(json, path);
  const closeAt = endOf(parent) - 1;
  const last = parent.children?.at(-1);
  const unit = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
  const outer = /^[ \t]*/.exec(json.slice(json.lastIndexOf('\n', parent.offset) + 1, parent.offset))?.[0] ?? '';
  const insertAt = spaceBefore(json, closeAt);
  const followsComment = json.slice(last ? endOf(last) : parent.offset, insertAt).includes('/');
  const usualGap = last ? json.slice(spaceBefore(json, last.offset), last.offset) : '';
  const gap = usualGap.includes('\n') || (last && !followsComment) ? usualGap : `\n${outer}${unit}`;
  const lineStart = gap.includes('\n') ? gap.slice(gap.lastIndexOf('\n')) : undefined;
  const text = lineStart ? JSON.stringify(value, undefined, unit).replaceAll('\n', lineStart) : JSON.stringify(value);
  const member = `${lineStart ?? gap}${key === undefined ? '' : `${JSON.stringify(key)}: `}${text}`;
  if (!last) return splice(json, insertAt, closeAt, `${member}\n${outer}`);
  if (commaAfter(json, last) !== undefined) return splice(json, insertAt, insertAt, `${member},`);
  return splice(splice(json, insertAt, insertAt, member), endOf(last), endOf(last), ',');
}

export function hasMember(json: string, key: string): boolean {
  return memberOf(nodeAt(json, []), key) !== undefined;
}

export function replaceAt(json: string, path: JsonPath, value: unknown): string {
  const node = nodeAt(json, path);
  return splice(json, node.offset, endOf(node), JSON.stringify(value));
}

/** Removes a member, and with it every object or array that held nothing else. The outermost stays. */
export function removeAt(json: string, path: JsonPath): string {
  const parentPath = path.slice(0, -1);
  const parent = nodeAt(json, parentPath);
  const member = memberOf(parent, path.at(-1));
  if (!member) return json;
  const previous = parent.children?.findLast((child) => child.offset < member.offset);
  const ownComma = commaAfter(json, member);
  const edited = withoutText(ownComma === undefined ? json : splice(json, ownComma, ownComma + 1, ''), member);
  const spareComma = previous && ownComma === undefined ? commaAfter(json, previous) : undefined;
  if (spareComma !== undefined) return splice(edited, spareComma, spareComma + 1, '');
  const [start, end] = [parent.offset + 1, endOf(parent) - 1 - (json.length - edited.length)];
  if (edited.slice(start, end).trim()) return edited;
  return parentPath.length > 0 ? removeAt(edited, parentPath) : splice(edited, start, end, '');
}

/** Takes the space on one side too, but never a line break that keeps what follows out of a comment. */
function withoutText(json: string, member: Node): string {
  const start = spaceBefore(json, member.offset);
  const [spaces = ''] = /^[ \t]*/.exec(json.slice(endOf(member))) ?? [];
  const next = json[endOf(member) + spaces.length] ?? '';
  const endsLine = next === '\n' || ('}]'.includes(next) && !json.slice(start, member.offset).includes('\n'));
  return endsLine
    ? splice(json, start, endOf(member), '')
    : splice(json, member.offset, endOf(member) + spaces.length, '');
}

function nodeAt(json: string, path: JsonPath): Node {
  let node = parseTree(json, [], { allowTrailingComma: true });
  for (const step of path) {
    const member = node && memberOf(node, step);
    node = member?.type === 'property' ? member.children?.[1] : member;
  }
  if (!node) throw new RangeError(`There is nothing at ${JSON.stringify(path)}`);
  return node;
}

/** Of two equal keys the last counts, as in JSON.parse. */
function memberOf({ children = [] }: Node, step: string | number | undefined): Node | undefined {
  return typeof step === 'number' ? children[step] : children.findLast((child) => child.children?.[0]?.value === step);
}

function commaAfter(json: string, node: Node): number | undefined {
  const scanner = createScanner(json, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return json[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function spaceBefore(text: string, offset: number): number {
  return text.slice(0, offset).trimEnd().length;
}

function splice(text: string, start: number, end: number, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}
