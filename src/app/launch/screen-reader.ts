import { hasOption } from './arguments.ts';

/** Whether Claude Code will draw for a screen reader, which needs its bytes as they are. */
export function usesScreenReader(args: string[], env: NodeJS.ProcessEnv): boolean {
  return hasOption(args, '--ax-screen-reader') || /^(?:1|true|yes|on)$/i.test(env.CLAUDE_AX_SCREEN_READER ?? '');
}
