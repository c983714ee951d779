import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { wasUnderPolicy } from '../../../supervisor/bridge/policy-mark.ts';
import { findPluginNotes } from '../../../supervisor/memory/delivery/instruction-files.ts';
import { claudeConfigFolder, readClaudeSettings } from '../../../supervisor/settings/claude-settings.ts';
import { fileThatSets, readManagedSettings, type SettingsFile } from '../../../supervisor/settings/managed.ts';
import { isRecord } from '../../../supervisor/storage/json.ts';
import type { Workspace } from '../../../supervisor/storage/workspace.ts';
import type { CommandContext } from '../context.ts';
import { type Finding, finding } from './finding.ts';

const rival = /^ctx-handoff(?:@|$)/;

/** One message for each thing in Claude Code's own configuration that keeps the bridge from loading. */
export function hookBlockers({ workspace, text }: CommandContext): string[] {
  const managed = readManagedSettings(process.env);
  const forbidding = ['disableSideloadFlags', 'allowManagedHooksOnly', 'disableAllHooks'].flatMap((key) => {
    const path = fileThatSets(managed, key);
    return path ? [text.doctor.policyForbids(key, path)] : [];
  });
  const disabling = forbidding.length === 0 && fileThatSets(settingsFiles(workspace), 'disableAllHooks');
  const variables = ['CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_SIMPLE'].filter((name) =>
    /^(?:1|true|yes|on)$/i.test(process.env[name] ?? ''),
  );
  return [
    ...forbidding,
    ...(disabling ? [text.doctor.hooksDisabled(disabling)] : []),
    ...variables.map(text.doctor.blockingVariable),
  ];
}

/** The trial has no sign-in, so a plan's policy is known only from the last conversation. */
export function policySign({ workspace, text }: CommandContext): string | undefined {
  const strongest = readManagedSettings(process.env).at(-1);
  if (strongest) return text.doctor.policyInFile(strongest.path);
  const isTeam = /^(?:team|enterprise)$/.test(process.env.CLAUDE_CODE_SUBSCRIPTION_TYPE ?? '');
  return isTeam || wasUnderPolicy(workspace) ? text.doctor.policyOfPlan : undefined;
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
function settingsFiles({ cwd, root }: Workspace): SettingsFile[] {
  const paths = [
    join(claudeConfigFolder(process.env), 'settings.json'),
    join(cwd, '.claude/settings.json'),
    join(cwd, '.claude/settings.local.json'),
    join(root, '.claude/settings.local.json'),
  ];
  const own = [...new Set(paths)].map((path) => ({ path, settings: readClaudeSettings(path) }));
  return [...own, ...readManagedSettings(process.env)];
}
