/** Everything we put before the model starts with one of these. */
export const tags = {
  handoff: '[ctx-claude handoff]',
  notes: '[ctx-claude notes]',
  guard: '[ctx-claude guard]',
  nudge: '[ctx-claude nudge]',
} as const;

/** Our own text never counts as the user's words. The line we type after a clear is tagged too. */
export function isOurText(text: string): boolean {
  const start = text.trimStart();
  return Object.values(tags).some((tag) => start.startsWith(tag));
}
