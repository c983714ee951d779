export type JsonPath = (string | number)[];

interface JsonNode {
  start: number;
  end: number;
  /** Of an object or array. `from` is where the member begins, its key included. */
  members: { key: string | number; from: number; node: JsonNode }[];
}

// Each edit takes valid JSON and changes one stretch of it, so the rest of a user's file stays as they wrote it.

/** Adds a member at the end of the object or array at `path`, laid out like its neighbours. */
export function appendTo(json: string, path: JsonPath, value: unknown, key?: string): string {
  const { start, end, members } = nodeAt(json, path);
  const unit = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
  const last = members.at(-1);
  const outer = /^[ \t]*/.exec(json.slice(json.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
  const gap = last ? json.slice(json.slice(0, last.from).trimEnd().length, last.from) : `\n${outer}${unit}`;
  const lineStart = gap.includes('\n') ? gap.slice(gap.lastIndexOf('\n')) : undefined;
  const text = lineStart ? JSON.stringify(value, undefined, unit).replaceAll('\n', lineStart) : JSON.stringify(value);
  const member = `${lineStart ?? gap}${key === undefined ? '' : `${JSON.stringify(key)}: `}${text}`;
  return last
    ? splice(json, last.node.end, last.node.end, `,${member}`)
    : splice(json, start + 1, end - 1, `${member}\n${outer}`);
}

export function replaceAt(json: string, path: JsonPath, value: unknown): string {
  const { start, end } = nodeAt(json, path);
  return splice(json, start, end, JSON.stringify(value));
}

/** Removes a member, and with it every object or array that held nothing else. The outermost stays. */
export function removeAt(json: string, path: JsonPath): string {
  const parentPath = path.slice(0, -1);
  const { start, end, members } = nodeAt(json, parentPath);
  const index = members.findLastIndex(({ key }) => key === path.at(-1));
  const [previous, member, next] = [members[index - 1], members[index], members[index + 1]];
  if (!member) return json;
  if (previous) return splice(json, previous.node.end, member.node.end, '');
  if (next) return splice(json, member.from, next.from, '');
  return parentPath.length > 0 ? removeAt(json, parentPath) : splice(json, start + 1, end - 1, '');
}

function nodeAt(json: string, path: JsonPath): JsonNode {
  const tokens = [...json.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s"[\]{},:]+/g)];
  let position = 0;
  const read = (): JsonNode => {
    const { 0: first, index: start } = tokens[position++] as RegExpExecArray;
    const members: JsonNode['members'] = [];
    if (first !== '{' && first !== '[') return { start, end: start + first.length, members };
    for (;;) {
      const { 0: token, index: from } = tokens[position] as RegExpExecArray;
      const isEnd = token === '}' || token === ']';
      if (isEnd || first === '{') position++;
      if (isEnd) return { start, end: from + 1, members };
      members.push({ key: first === '{' ? JSON.parse(token) : members.length, from, node: read() });
    }
  };
  // Of two equal keys the last counts, as in JSON.parse.
  return path.reduce((node, step) => node.members.findLast(({ key }) => key === step)?.node as JsonNode, read());
}

function splice(text: string, start: number, end: number, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}
