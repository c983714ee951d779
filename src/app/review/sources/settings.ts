import type { Scope } from '../../../engine/core/scope.ts';
import { type Layers, mergeLayers, type SettingSource, sourceOf } from '../../../engine/settings/layers.ts';
import { parseValue } from '../../../engine/settings/parse.ts';
import { formatSetting, isSameValue, kindOf, type SettingValue, settingKeys } from '../../../engine/settings/table.ts';
import { defaultSettings, type SettingKey } from '../../../engine/settings/types.ts';
import { loadSettingsFile, settingsPath } from '../../../supervisor/settings/file.ts';
import { storeSettings } from '../../../supervisor/settings/store.ts';
import { inUserLanguage } from '../../../supervisor/storage/language.ts';
import type { Command, DetailLine, Entry, Outcome, ReviewContext, Source } from '../source.ts';
import { problemEntry } from './problem.ts';

export const settingsSources: Source[] = [
  {
    view: 'settings',
    revision: (snapshot) => JSON.stringify(snapshot.settings),
    async load(context) {
      const { layers, problems } = readLayers(context);
      return [
        ...problems.map((problem, index) =>
          problemEntry(`problem-${index}`, context.text.settings.problemBadge, problem),
        ),
        ...settingKeys.map((key) => settingEntry(context, layers, key)),
      ];
    },
  },
];

function readLayers({ workspace, snapshot }: ReviewContext): { layers: Layers; problems: string[] } {
  const user = loadSettingsFile(settingsPath(workspace, 'user'));
  const project = loadSettingsFile(settingsPath(workspace, 'project'));
  const layers: Layers = { user: user.values ?? {}, project: project.values ?? {}, run: {} };
  // Whatever is in force and in neither file was given for this run.
  const stored = mergeLayers(layers);
  const overridden = settingKeys.filter((key) => !isSameValue(snapshot.settings[key], stored[key]));
  layers.run = Object.fromEntries(overridden.map((key) => [key, snapshot.settings[key]]));
  return { layers, problems: [...user.problems, ...project.problems].map(inUserLanguage) };
}

function settingEntry(context: ReviewContext, layers: Layers, key: SettingKey): Entry {
  const words = context.text.settings;
  return {
    id: key,
    badge: words.source(sourceOf(layers, key)),
    title: key,
    note: formatSetting(key, context.snapshot.settings[key]),
    searchText: words.description(key),
    detail: () => [
      { text: words.description(key) },
      { text: words.allowed(kindOf(key).allowed), style: 'muted' },
      { text: '' },
      ...layerLines(context, layers, key),
    ],
    commands: () => settingCommands(context, layers, key),
  };
}

function layerLines({ text }: ReviewContext, layers: Layers, key: SettingKey): DetailLine[] {
  const values = { ...layers, default: defaultSettings };
  return (['run', 'project', 'user', 'default'] satisfies SettingSource[]).flatMap((source): DetailLine[] => {
    const value = values[source][key];
    if (value === undefined) return [];
    const line = `${text.settings.source(source)}: ${formatSetting(key, value)}`;
    return [
      source === sourceOf(layers, key) ? { text: `${line} (${text.settings.inUse})` } : { text: line, style: 'muted' },
    ];
  });
}

function settingCommands({ text }: ReviewContext, layers: Layers, key: SettingKey): Command[] {
  // Changing and resetting act on the file whose value shows.
  const shown: Scope = layers.project[key] === undefined ? 'user' : 'project';
  const change = (scope: Scope) => async (context: ReviewContext) => {
    const value = await chooseValue(context, key, mergeLayers({ ...layers, run: {} })[key]);
    return value === undefined ? {} : store(context, { layers, scope, key, value });
  };
  const reset = (context: ReviewContext) => store(context, { layers, scope: shown, key, value: undefined });
  return [
    { key: 'e', label: text.settings.change, run: change(shown) },
    ...(shown === 'user' ? [{ key: 'p', label: text.settings.changeForProject, run: change('project') }] : []),
    ...(layers[shown][key] === undefined
      ? []
      : [{ key: 'd', label: text.settings.reset, isBatchable: true, run: reset }]),
  ];
}

/** A setting with two values is simply switched. */
async function chooseValue(context: ReviewContext, key: SettingKey, now: SettingValue) {
  const { choices, allowed } = kindOf(key);
  if (choices?.length === 2) return choices.find((choice) => choice !== now);
  const typed = await context.ask(context.text.settings.question(key, allowed), formatSetting(key, now));
  if (!typed?.trim()) return undefined;
  const parsed = parseValue(key, typed);
  if ('problem' in parsed) throw new Error(inUserLanguage(parsed.problem));
  return parsed.value;
}

interface SettingChange {
  layers: Layers;
  scope: Scope;
  key: SettingKey;
  value: SettingValue | undefined;
}

async function store(
  { workspace, text }: ReviewContext,
  { layers, scope, key, value }: SettingChange,
): Promise<Outcome> {
  await storeSettings(workspace, scope, { [key]: value });
  const { [key]: before, ...others } = layers[scope];
  const remaining = { ...layers, [scope]: others, run: {} };
  const message =
    value === undefined
      ? text.settings.unset(key, formatSetting(key, mergeLayers(remaining)[key]), sourceOf(remaining, key))
      : text.settings.saved(key, formatSetting(key, value), scope);
  const kept = layers.run[key];
  const isKept = kept !== undefined && !isSameValue(kept, value);
  return {
    message: isKept ? `${message} ${text.settings.shadowedByRun(formatSetting(key, kept))}` : message,
    undo: () => storeSettings(workspace, scope, { [key]: before }),
  };
}
