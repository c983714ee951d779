/** The first Claude Code with everything that the bridge uses. */
export const oldestClaudeVersion = '2.1.345';

export function isTooOld(version: string): boolean {
  const [found] = /\d+\.\d+\.\d+/.exec(version) ?? [];
  return found !== undefined && found.localeCompare(oldestClaudeVersion, 'en', { numeric: true }) < 0;
}
