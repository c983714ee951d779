import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findPluginNotes } from '../../../supervisor/memory/delivery/instruction-files.ts';
import { claudeConfigFolder, readClaudeSettings } from '../../../supervisor/settings/claude-settings.ts';
import { isRecord } from '../../../supervisor/storage/json.ts';
import type { Workspace } from '../../../supervisor/storage/workspace.ts';
import type { CommandContext } from '../context.ts';
import { type Finding, finding } from './finding.ts';

const policyFolder = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
const rival = /^ctx-handoff(?:@|$)/;

/** One message for each thing in Claude Code's own configuration that keeps the bridge from loading. */
export function hookBlockers({ workspace, text }: CommandContext): string[] {
  const decisive = settingsFiles(workspace).findLast(({ settings }) => settings.disableAllHooks !== undefined);
  const variables = ['CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_SIMPLE'].filter((name) =>
    /^(?:1|true|yes|on)$/i.test(process.env[name] ?? ''),
  );
  return [
    ...(decisive?.settings.disableAllHooks === true ? [text.doctor.hooksDisabled(decisive.path)] : []),
    ...variables.map(text.doctor.blockingVariable),
  ];
}

export function checkPlugins({ workspace, text }: CommandContext): Finding {
  const words = text.doctor;
  const states = settingsFiles(workspace).map(({ settings }) =>
    isRecord(settings.enabledPlugins) ? settings.enabledPlugins : {},
  );
  const enabled = Object.entries(Object.assign({}, ...states)).flatMap(([name, isOn]) => (isOn ? [name] : []));
  // Claude Code also loads a plugin that lies in the skills folder, unless it is switched off by name.
  const skillsName = 'ctx-handoff@skills-dir';
  const isInSkills = existsSync(join(claudeConfigFolder(process.env), 'skills/ctx-handoff/.claude-plugin'));
  if (isInSkills && !states.some((state) => skillsName in state)) enabled.push(skillsName);

  const notesPath = findPluginNotes(workspace) ?? 'FILE';
  const fixes = enabled.filter((name) => rival.test(name)).map((name) => words.rivalPlugin(name, notesPath));
  return fixes.length > 0
    ? finding('warning', words.conflicts(fixes.length), ...fixes)
    : finding('ok', words.noConflicts(enabled.length));
}

/** Weakest first. */
function settingsFiles({ cwd, root }: Workspace): { path: string; settings: Record<string, unknown> }[] {
  const paths = [
    join(claudeConfigFolder(process.env), 'settings.json'),
    join(cwd, '.claude/settings.json'),
    join(cwd, '.claude/settings.local.json'),
    join(root, '.claude/settings.local.json'),
    join(policyFolder, 'managed-settings.json'),
  ];
  return [...new Set(paths)].map((path) => ({ path, settings: readClaudeSettings(path) }));
}
