/** Models like to set these two lines in bold or as headings, and some translate the colon. */
const firstLine = /^[ \t#*_>`]*HANDOFF[*_ \t]*[:：][^\n]*[\p{L}\p{N}]/mu;
const endLine = /^[\s#*_>`-]*END OF HANDOFF[\s*_`.。-]*$/;
/** A blank line, or the fence that closes a reply written as one block of code. */
const filler = /^\s*`*\s*$/;

/**
 * The summary in a reply, without what comes before its first line and without its end line. Undefined unless both
 * lines are there: a fork has no stop reason, so nothing else tells a summary from a refusal or a reply that broke off.
 */
export function wholeSummary(reply: string): string | undefined {
  const lines = reply.split(/\r\n?|\n/);
  const end = lines.findLastIndex((line) => !filler.test(line));
  if (!endLine.test(lines[end] ?? '')) return undefined;
  const text = lines.slice(0, end).join('\n');
  const start = text.search(firstLine);
  return start < 0 ? undefined : text.slice(start).trim();
}
