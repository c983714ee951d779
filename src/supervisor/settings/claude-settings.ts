import { join } from 'node:path';
import { isRecord } from '../storage/json.ts';
import { readTextSync } from '../storage/read.ts';
import { type Environment, homeFolder } from '../storage/workspace.ts';

export function claudeConfigFolder(env: Environment): string {
  return env.CLAUDE_CONFIG_DIR || join(homeFolder(env), '.claude');
}

/** One of Claude Code's settings files, which we only ever read. */
export function readClaudeSettings(path: string): Record<string, unknown> {
  return settingsFrom(() => readTextSync(path)?.text ?? '{}');
}

export function parseClaudeSettings(text: string): Record<string, unknown> {
  return settingsFrom(() => text);
}

function settingsFrom(read: () => string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(read());
    return isRecord(parsed) ? parsed : {};
  } catch {
    // Claude Code reports its own broken settings.
    return {};
  }
}

export function readClaudeLanguage(env: Environment): string | undefined {
  const { language } = readClaudeSettings(join(claudeConfigFolder(env), 'settings.json'));
  return typeof language === 'string' ? language : undefined;
}
