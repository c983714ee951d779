import type { EngineInterface, Settings } from 'claude-code';

type Json = Record<string, unknown> | undefined;

/** Plugins change only with a reload, which loads us anew too. */
let inPlugins: Promise<boolean> | undefined;

/** Whether the user has a hook, in their settings or in a plugin, that a compaction runs and a clear does not. */
export async function hasCompactionHook($: EngineInterface, settings: Settings): Promise<boolean> {
  inPlugins ??= isInPlugins($, settings).catch(() => false);
  return declaresOne(settings) || (await inPlugins);
}

async function isInPlugins($: EngineInterface, settings: Settings): Promise<boolean> {
  const configFolder = (await $.env.get('CLAUDE_CONFIG_DIR')) || `${await $.env.get('HOME')}/.claude`;
  const installed = (await readJson($, `${configFolder}/plugins/installed_plugins.json`))?.plugins as Json;
  const folders = [
    ...((await $.env.get('CTX_CLAUDE_PLUGIN_DIRS'))?.split('\n').filter(Boolean) ?? []),
    ...Object.entries((settings.enabledPlugins as Json) ?? {})
      .flatMap(([name, isOn]) => (isOn ? (installed?.[name] ?? []) : []))
      .map((copy) => (copy as { installPath?: string }).installPath),
  ];
  const paths = folders.flatMap((folder) => [`${folder}/hooks/hooks.json`, `${folder}/.claude-plugin/plugin.json`]);
  return (await Promise.all(paths.map((path) => readJson($, path)))).some(declaresOne);
}

function declaresOne(file: Json): boolean {
  const groupsOf = (event: string) => {
    const groups = (file?.hooks as Json)?.[event];
    return Array.isArray(groups) ? (groups as { matcher?: unknown }[]) : [];
  };
  const isForCompactionOnly = ({ matcher }: { matcher?: unknown }) =>
    /compact/.test(String(matcher)) && !/clear/.test(String(matcher));
  return (
    groupsOf('PreCompact').length + groupsOf('PostCompact').length > 0 ||
    groupsOf('SessionStart').some(isForCompactionOnly)
  );
}

/** Nothing for a file that is missing or broken, which Claude Code does not use either. */
function readJson($: EngineInterface, path: string): Promise<Json> {
  return $.fs
    .read(path)
    .then((text) => JSON.parse(text.trim()) as Json)
    .catch(() => undefined);
}
