// An organisation's managed settings, from each place that Claude Code documents. We only ever read them.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../storage/workspace.ts';
import { claudeConfigFolder, parseClaudeSettings, readClaudeSettings } from './claude-settings.ts';

export interface SettingsFile {
  path: string;
  settings: Record<string, unknown>;
}

const macFolder = '/Library/Application Support/ClaudeCode';
const linuxFolder = '/etc/claude-code';
const windowsFolder = '/mnt/c/Program Files/ClaudeCode';
const registryTool = '/mnt/c/Windows/System32/reg.exe';
const profile = 'com.anthropic.claudecode.plist';
const toolMs = 3000;

/** Weakest first. A place that holds no settings is left out. */
export function readManagedSettings(env: Environment, platform = process.platform): SettingsFile[] {
  const local =
    platform === 'darwin'
      ? [...inFolder(macFolder), ...inProfiles(env)]
      : [...inFolder(linuxFolder), ...(env.WSL_DISTRO_NAME ? inheritedFromWindows() : [])];
  // Claude Code keeps there what the organisation's console last sent.
  const fromServer = inFile(join(claudeConfigFolder(env), 'remote-settings.json'));
  return [...local, fromServer].filter(({ settings }) => Object.keys(settings).length > 0);
}

/** The strongest file that sets the key, if it turns it on. */
export function fileThatSets(files: SettingsFile[], key: string): string | undefined {
  const decisive = files.findLast(({ settings }) => settings[key] !== undefined);
  return decisive?.settings[key] === true ? decisive.path : undefined;
}

function inFile(path: string): SettingsFile {
  return { path, settings: readClaudeSettings(path) };
}

function inFolder(folder: string): SettingsFile[] {
  const dropIns = join(folder, 'managed-settings.d');
  const names = namesIn(dropIns).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
  return [join(folder, 'managed-settings.json'), ...names.sort().map((name) => join(dropIns, name))].map(inFile);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // Most machines have no such folder.
    return [];
  }
}

function inProfiles(env: Environment): SettingsFile[] {
  return ['', env.USER ?? '']
    .map((user) => join('/Library/Managed Preferences', user, profile))
    .filter((path) => existsSync(path))
    .map((path) => ({
      path,
      settings: parseClaudeSettings(outputOf('/usr/bin/plutil', '-convert', 'json', '-o', '-', path)),
    }));
}

/** Windows' own policy counts inside WSL only where it says so. */
function inheritedFromWindows(): SettingsFile[] {
  const path = 'HKLM\\SOFTWARE\\Policies\\ClaudeCode';
  const value = /REG_(?:EXPAND_)?SZ\s+(\{[\s\S]*\})/.exec(outputOf(registryTool, 'query', path, '/v', 'Settings'));
  const files = [...inFolder(windowsFolder), { path, settings: parseClaudeSettings(value?.[1] ?? '') }];
  return fileThatSets(files, 'wslInheritsWindowsSettings') ? files : [];
}

function outputOf(program: string, ...args: string[]): string {
  return (
    spawnSync(program, args, { encoding: 'utf8', timeout: toolMs, stdio: ['ignore', 'pipe', 'ignore'] }).stdout ?? ''
  );
}
