import type { Scope } from '../../engine/core/scope.ts';
import type { Language, Wording } from '../../engine/messages/define.ts';
import { chooseLanguage } from '../../engine/settings/language.ts';
import { type Layers, mergeLayers, type SettingSource, sourceOf } from '../../engine/settings/layers.ts';
import { settingsMessages } from '../../engine/settings/messages.ts';
import { parseAssignment } from '../../engine/settings/parse.ts';
import { isSameValue } from '../../engine/settings/table.ts';
import type { SettingKey, Settings } from '../../engine/settings/types.ts';
import { inUserLanguage, setUserLanguage } from '../storage/language.ts';
import { watchPath } from '../storage/watch.ts';
import type { Environment, Workspace } from '../storage/workspace.ts';
import { readClaudeLanguage } from './claude-settings.ts';
import { loadSettingsFile, settingsPath } from './file.ts';
import { storeSettings } from './store.ts';

export interface LiveSettings {
  /** The same object until a value changes. */
  current(): Settings;
  language(): Language;
  source(key: SettingKey): SettingSource;
  /** What is wrong in the files, in the user's language. The rest of the settings still apply. */
  problems(): string[];
  /** Applies to this run at once, even over a flag, then stores the user's setting. Rejects if storing fails. */
  save(values: Partial<Settings>): Promise<void>;
  /** Calls `listener` when a value, the language or the problems have changed. */
  watch(listener: (settings: Settings) => void, signal: AbortSignal): void;
}

export interface SettingsOptions {
  workspace: Workspace;
  /** Each `KEY=VALUE` given to `--ctx-set`. */
  overrides?: string[];
  env?: Environment;
}

const scopes: Scope[] = ['user', 'project'];

/** Throws for a bad override, which the user has only just typed. A bad file is never fatal. */
export function openSettings({ workspace, overrides = [], env = process.env }: SettingsOptions): LiveSettings {
  const flags = parseOverrides(overrides);
  const layers: Layers = { run: flags.values, project: {}, user: {} };
  const problems: Record<Scope, Wording[]> = { user: [], project: [] };
  const savedKeys = new Set<SettingKey>();
  const listeners = new Set<(settings: Settings) => void>();
  const claudeLanguage = readClaudeLanguage(env);
  let settings = mergeLayers(layers);
  let savesInFlight = 0;
  let published = '';

  const language = () => chooseLanguage(settings.language, claudeLanguage, env);

  const load = (scope: Scope) => {
    // A file that breaks while it is being edited keeps its last good values.
    const { values = layers[scope], problems: found } = loadSettingsFile(settingsPath(workspace, scope));
    for (const key of savesInFlight === 0 ? savedKeys : []) {
      const isEditedSince = ![layers[scope][key], layers.run[key]].some((known) => isSameValue(known, values[key]));
      if (!isEditedSince) continue;
      delete layers.run[key];
      savedKeys.delete(key);
    }
    layers[scope] = values;
    problems[scope] = found;
  };

  const publish = () => {
    const next = mergeLayers(layers);
    if (!isSameValue(next, settings)) settings = next;
    setUserLanguage(language());
    const state = JSON.stringify([settings, problems]);
    if (state === published) return;
    published = state;
    for (const listener of listeners) listener(settings);
  };

  scopes.forEach(load);
  publish();
  if (flags.problem) throw new Error(inUserLanguage(settingsMessages.inFlag(flags.problem)));

  return {
    current: () => settings,
    language,
    source: (key) => sourceOf(layers, key),
    problems: () => [...problems.user, ...problems.project].map(inUserLanguage),
    async save(values) {
      Object.assign(layers.run, values);
      for (const key of Object.keys(values)) savedKeys.add(key as SettingKey);
      publish();
      savesInFlight++;
      try {
        await storeSettings(workspace, 'user', values);
        load('user');
        publish();
      } finally {
        savesInFlight--;
      }
    },
    watch(listener, signal) {
      if (signal.aborted) return;
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener), { once: true });
      const reload = () => {
        scopes.forEach(load);
        publish();
      };
      for (const scope of scopes) watchPath(settingsPath(workspace, scope), reload, signal);
      // The files may have changed between the first read and this watch.
      queueMicrotask(reload);
    },
  };
}

function parseOverrides(overrides: string[]): { values: Partial<Settings>; problem?: Wording } {
  const values: Partial<Settings> = {};
  let problem: Wording | undefined;
  for (const parsed of overrides.map(parseAssignment)) {
    if ('problem' in parsed) problem ??= parsed.problem;
    else Object.assign(values, { [parsed.value.key]: parsed.value.value });
  }
  return { values, problem };
}
