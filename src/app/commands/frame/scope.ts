import { hostedScope } from '../../../supervisor/recall/model-scope.ts';
import type { SearchScope } from '../../../supervisor/recall/scope.ts';
import { projectsFolder } from '../../../supervisor/transcript/folders.ts';
import type { CommandContext } from '../context.ts';

/** Which conversations a command may read. Inside a conversation the model may have run it. */
export function scopeFor(
  { workspace, isHosted, settings, settingSource, warn, text }: CommandContext,
  { all }: { all?: boolean },
): SearchScope {
  if (!isHosted) return { kind: all ? 'all' : 'project', workspace, projects: projectsFolder(process.env) };
  const isWidenedByFlag = settingSource('recall.scope') === 'run' && settings['recall.scope'] === 'project';
  const scope = hostedScope(process.env, workspace, isWidenedByFlag ? 'chain' : settings['recall.scope']);
  if (!scope) throw new Error(text.search.isOff);
  if (all) warn(text.search.keptToScope(scope.kind));
  return scope;
}
