// What can be told from a row's bytes, read as Latin-1, without the cost of parsing it. A row in an unexpected layout
// is never passed over: it only takes longer.

/** Far enough to reach the type of each kind of row that `isBookkeeping` knows. */
export const headBytes = 400;
/** What follows repeats the result, often with the whole file that was edited. */
export const repeatedResult = ',"toolUseResult":';

const bookkeeping =
  /^\{(?:"\w+":(?:"[^"]*"|\w+),)*(?:"type":"(?:progress|api-request[\w-]*|file-history-snapshot)"|"attachment":\{"type":"(?!queued_command))/;
const role = /"role": ?"(\w+)"/;
const resultId = /_use_id": ?"([^"]+)"/y;
const anyId = /"id": ?"(?!msg_)([^"]+)"/g;

/** These rows repeat the messages or the prompt, and make up much of a file. */
export function isBookkeeping(head: string): boolean {
  return bookkeeping.test(head);
}

export interface Outline {
  isPrompt: boolean;
  resultIds: string[];
  /** With any other id that a row with a call holds. */
  callIds: string[];
}

/** It runs on every row. Text is searched from an underscore, which is far rarer than a quote, and so much quicker. */
export function outlineOf(bytes: string): Outline {
  const isUsers = role.exec(bytes)?.[1] === 'user';
  const resultIds = [];
  const callIds = [];
  for (let at = bytes.indexOf('_use_id"'); at >= 0; at = bytes.indexOf('_use_id"', at + 1)) {
    resultId.lastIndex = at;
    const id = resultId.exec(bytes)?.[1];
    if (id) resultIds.push(id);
  }
  if (!isUsers && bytes.includes('_use"')) {
    for (let found = anyId.exec(bytes); found; found = anyId.exec(bytes)) callIds.push(found[1] ?? '');
  }
  return { isPrompt: isUsers && resultIds.length === 0, resultIds, callIds };
}

/** Matches a character as a row may store it: in UTF-8, or escaped in either way that JSON allows. */
export function storedPattern(character: string): string {
  if (/[a-z\d_]/i.test(character)) return character;
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');
  const utf8 = (text: string) => Array.from(new TextEncoder().encode(text), (byte) => `\\x${hex(byte, 2)}`).join('');
  const escaped = (text: string) => text.replace(/[\s\S]/g, (unit) => `\\\\u${hex(unit.charCodeAt(0), 4)}`);
  const forms = [character, character.toLowerCase(), character.toUpperCase()].flatMap((form) => [
    utf8(JSON.stringify(form).slice(1, -1)),
    utf8(form),
    escaped(form),
  ]);
  return `(?:${[...new Set(forms)].join('|')})`;
}
