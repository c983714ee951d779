import type { Telltale, Watched } from '../protocol.ts';

/** With these the shell can put together a word that the line does not show. */
const expands = /[$`{]|\\[^|.()[\]*+ ]/;

/** Whether a guard may match the call. Until the supervisor has said what is watched, any may. */
export function isWatched(watched: Watched | undefined, tool: string, { command }: Record<string, unknown>): boolean {
  if (!watched) return true;
  if (!watched.tools.some((name) => (name.endsWith('*') ? tool.startsWith(name.slice(0, -1)) : name === tool)))
    return false;
  if (tool !== 'Bash' || typeof command !== 'string' || expands.test(command)) return true;
  return holds(command.replace(/['"]/g, '').toLowerCase(), watched.telltale);
}

function holds(line: string, telltale: Telltale): boolean {
  if (typeof telltale === 'string') return line.includes(telltale);
  const isHeld = (part: Telltale) => holds(line, part);
  return 'all' in telltale ? telltale.all.every(isHeld) : telltale.any.some(isHeld);
}
