const string = /"(?:[^"\\\n]|\\.)*"?/.source;
const stringOrComment = new RegExp(`${string}|(//.*|/\\*[^]*?(?:\\*/|$))`, 'g');
const stringOrLastComma = new RegExp(`${string}|(,)(?=\\s*[}\\]])`, 'g');

/** People write settings as their editor's are written, with comments and a last comma. Lines keep their numbers. */
export function splitComments(text: string): { json: string; comments: string[] } {
  const comments: string[] = [];
  const json = text
    .replace(stringOrComment, (match, comment: string | undefined) => {
      // A comment that never ends is a file cut short, and is left for the parser to report.
      if (!comment || (comment.startsWith('/*') && !comment.slice(2).endsWith('*/'))) return match;
      comments.push(comment);
      return comment.replace(/[^\n]/g, ' ');
    })
    .replace(stringOrLastComma, (match, comma) => (comma ? ' ' : match));
  return { json, comments };
}
