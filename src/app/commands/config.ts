import type { Command } from 'commander';
import type { Scope } from '../../engine/core/scope.ts';
import { declarations } from '../../engine/settings/declarations.ts';
import { findKey, type Parsed, parseAssignment, parseKey, parseSetting } from '../../engine/settings/parse.ts';
import { formatSetting, isSameValue, kindOf, settingKeys } from '../../engine/settings/table.ts';
import { defaultSettings, type SettingKey } from '../../engine/settings/types.ts';
import { loadSettingsFile, readStoredEntries, settingsPath } from '../../supervisor/settings/file.ts';
import { openSettings } from '../../supervisor/settings/open.ts';
import { removeStoredEntry, storeSettings } from '../../supervisor/settings/store.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import type { CommandContext } from './context.ts';

interface Options {
  project?: boolean;
  json?: boolean;
}

export function addConfigCommand(program: Command, context: CommandContext): void {
  const words = context.text.commands;
  const config = program.command('config').description(words.config);
  const add = (usage: string, description: string) =>
    config
      .command(usage)
      .description(description)
      .option('--project', words.projectOption)
      .option('--json', words.jsonOption);

  add('list', words.configList).action((options) => list(context, options));
  add('get <key>', words.configGet).action((key, options) => get(context, key, options));
  add('set <key> [value...]', words.configSet)
    .usage('[options] <key> <value>')
    .action((key, value, options) => set(context, key, value, options));
  add('unset <key>', words.configUnset).action((key, options) => unset(context, key, options));
  add('path', words.configPath).action((options: Options) => {
    const path = settingsPath(context.workspace, scopeOf(options));
    if (options.json) context.printJson({ path });
    else context.print(path);
  });
}

function list(context: CommandContext, options: Options): void {
  const { text } = context;
  const keys = options.project ? projectKeys(context) : settingKeys;
  const rows = keys.map((key) => describe(context, key));
  if (options.json) context.printJson(rows);
  else if (rows.length === 0) context.print(text.commands.noProjectSettings);
  else {
    const cells = rows.map((row) => [row.key, row.text, text.settings.source(row.source), row.description]);
    context.printTable([text.commands.configHeadings.split('|'), ...cells]);
  }
  context.settingProblems.forEach(context.warn);
}

function get(context: CommandContext, typedKey: string, options: Options): void {
  const row = describe(context, orThrow(parseKey(typedKey)));
  if (options.json) context.printJson(row);
  else context.print(row.text);
  context.settingProblems.forEach(context.warn);
}

async function set(context: CommandContext, typedKey: string, valueWords: string[], options: Options): Promise<void> {
  // `set idle.after 50 min` and `set idle.after=50m` both say what they mean.
  const typed = [typedKey, ...valueWords].join(' ');
  const isAssignment = /^[^\s=]+ ?=/.test(typed);
  const { key, value } = orThrow(
    isAssignment ? parseAssignment(typed) : parseSetting(typedKey, givenValue(typedKey, valueWords)),
  );
  const scope = scopeOf(options);
  refuseIfGuarded(context, key);
  await storeSettings(context.workspace, scope, { [key]: value });
  const now = describe(reloaded(context), key);
  if (options.json) return context.printJson(now);
  context.print(context.text.settings.saved(key, formatSetting(key, value), scope));
  if (!isSameValue(now.value, value)) context.print(context.text.settings.shadowedByProject(now.text));
}

/** In `set checks.commands "make lint" "make test"` the shell's quotes have already told the items apart. */
function givenValue(typedKey: string, words: string[]): string | string[] {
  const key = findKey(typedKey);
  const areItems = key && kindOf(key).isList && words.length > 1 && words.some((word) => word.includes(' '));
  return areItems ? words : words.join(' ');
}

async function unset(context: CommandContext, typedKey: string, options: Options): Promise<void> {
  const scope = scopeOf(options);
  const parsed = parseKey(typedKey);
  // A misspelt entry, which every launch warns of, can be removed by its own name.
  if ('problem' in parsed && Object.hasOwn(readStoredEntries(settingsPath(context.workspace, scope)), typedKey)) {
    await removeStoredEntry(context.workspace, scope, typedKey);
    return options.json ? context.printJson({ key: typedKey }) : context.print(context.text.commands.removed(typedKey));
  }
  const key = orThrow(parsed);
  refuseIfGuarded(context, key);
  await storeSettings(context.workspace, scope, { [key]: undefined });
  const now = describe(reloaded(context), key);
  if (options.json) context.printJson(now);
  else if (now.source === 'project') context.print(context.text.settings.shadowedByProject(now.text));
  else context.print(context.text.settings.unset(key, now.text, now.source));
}

function refuseIfGuarded({ isHosted, text }: CommandContext, key: SettingKey): void {
  if (isHosted && declarations[key].changedBy === 'user') throw new Error(text.commands.notFromConversation(key));
}

function describe({ settings, settingSource, text }: CommandContext, key: SettingKey) {
  return {
    key,
    value: settings[key],
    text: formatSetting(key, settings[key]),
    source: settingSource(key),
    default: defaultSettings[key],
    allowed: inUserLanguage(kindOf(key).allowed),
    description: text.settings.description(key),
  };
}

/** What the files now say, without this command's own flags. */
function reloaded(context: CommandContext): CommandContext {
  const live = openSettings({ workspace: context.workspace });
  return { ...context, settings: live.current(), settingSource: live.source };
}

function projectKeys({ workspace }: CommandContext): SettingKey[] {
  const { values = {} } = loadSettingsFile(settingsPath(workspace, 'project'));
  return settingKeys.filter((key) => key in values);
}

function scopeOf({ project }: Options): Scope {
  return project ? 'project' : 'user';
}

function orThrow<Value>(parsed: Parsed<Value>): Value {
  if ('problem' in parsed) throw new Error(inUserLanguage(parsed.problem));
  return parsed.value;
}
