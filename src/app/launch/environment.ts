import type { FoundClaude } from './find-claude.ts';

/** Left for a wrapper script's children, so that we know ourselves if the script turns out to run us. */
const trailVariable = 'CTX_CLAUDE_TRAIL';
const trailWords = 2;
const trailWordLength = 200;

/** The wrapper scripts through which an outer ctx-claude has just come back to us. Usually there are none. */
export function scriptsTried(env: NodeJS.ProcessEnv, args: string[]): string[] {
  try {
    const { scripts, words, inside } = JSON.parse(env[trailVariable] ?? '{"scripts":[],"words":[]}');
    // Claude Code's own commands inherit the trail too, but they have other arguments, and CLAUDECODE.
    const isSameLaunch =
      inside === env.CLAUDECODE && words.every((word: string) => args.some((arg) => arg.startsWith(word)));
    return isSameLaunch ? scripts.map(String) : [];
  } catch {
    // Something else has set the variable.
    return [];
  }
}

/** The environment for Claude Code: ours, without what belongs to us or to an outer ctx-claude. */
export function claudeEnvironment(env: NodeJS.ProcessEnv, claude: FoundClaude, args: string[], tried: string[] = []) {
  const { CTX_CLAUDE_API_KEY: _key, CTX_CLAUDE_SOCKET: socket, [trailVariable]: _trail, ...rest } = env;
  const words = args.slice(0, trailWords).map((word) => word.slice(0, trailWordLength));
  const trail = JSON.stringify({ scripts: [...tried, claude.path], words, inside: env.CLAUDECODE });
  return {
    ...rest,
    // Reached through our own launch, this is the Claude Code that the socket was opened for.
    ...(tried.length > 0 && socket && { CTX_CLAUDE_SOCKET: socket }),
    ...(claude.isScript && { [trailVariable]: trail }),
  } as NodeJS.ProcessEnv;
}
