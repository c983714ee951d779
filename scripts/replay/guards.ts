import { placeOf } from '../../src/engine/guards/guard.ts';
import { compileGuards, decide } from '../../src/engine/guards/matcher/decide.ts';
import { starterGuards } from '../../src/engine/guards/starter/set.ts';
import type { FinishedCall } from '../../src/engine/work/work.ts';

const guards = compileGuards(starterGuards(({ en }) => en).map((guard, index) => ({ ...guard, id: index + 1 })));

/** What the starter set would have done with each shell command. `project` is where the conversation began. */
export function judgeCommands(calls: (FinishedCall & { cwd?: string })[], project: string) {
  const env = { HOME: /^\/(?:root|(?:home|Users)\/[^/]+)/.exec(project)?.[0] };
  return calls
    .filter(({ tool }) => tool === 'Bash')
    .map(({ tool, input, cwd = project }) => {
      const { decision, hits } = decide(guards, { tool, input, place: placeOf(project, cwd, env) });
      return { decision, guard: hits[0]?.guard.name, subject: hits[0]?.subject, cwd };
    });
}
