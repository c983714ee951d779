import { join } from 'node:path';
import { claudeConfigFolder, readClaudeSettings } from '../../supervisor/settings/claude-settings.ts';
import { hasOption } from './arguments.ts';

/** Whether Claude Code will draw for a screen reader, which needs its bytes as they are. */
export function usesScreenReader(args: string[], env: NodeJS.ProcessEnv): boolean {
  if (hasOption(args, '--ax-screen-reader')) return true;
  if (env.CLAUDE_AX_SCREEN_READER) return /^(?:1|true|yes|on)$/i.test(env.CLAUDE_AX_SCREEN_READER);
  return readClaudeSettings(join(claudeConfigFolder(env), 'settings.json')).axScreenReader === true;
}
