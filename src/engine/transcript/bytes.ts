// What can be told from a row's bytes, read as Latin-1, without the cost of parsing it. A row in an unexpected layout
// is never passed over: it only takes longer.

/** Far enough to reach the type of each kind of row that `isBookkeeping` knows. */
export const headBytes = 400;
/** What follows repeats the result, often with the whole file that was edited. */
export const repeatedResult = ',"toolUseResult":';

const bookkeeping =
  /^\{(?:"\w+":(?:"[^"]*"|\w+),)*(?:"type":"(?:progress|api-request[\w-]*|file-history-snapshot)"|"attachment":\{"type":"(?!queued_command))/;
const toolMarks = /tool_use(?:_id": ?"([^"]+)"|")/g;
const ids = /"id": ?"(?!msg_)([^"]+)"/g;

/** These rows repeat the messages or the prompt, and make up much of a file. */
export function isBookkeeping(head: string): boolean {
  return bookkeeping.test(head);
}

/** The ids of the results that a row holds, or of its calls along with any other id in it. */
export function toolIdsIn(bytes: string): { resultIds: string[]; callIds: string[] } {
  const marks = Array.from(bytes.matchAll(toolMarks), ([, resultId]) => resultId);
  const resultIds = marks.filter((id) => id !== undefined);
  const isCall = marks.length > resultIds.length;
  return { resultIds, callIds: isCall ? Array.from(bytes.matchAll(ids), ([, id = '']) => id) : [] };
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
