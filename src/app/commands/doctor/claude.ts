import { isTooOld } from '../../../engine/conversation/version.ts';
import { errorMessage } from '../../../engine/text/errors.ts';
import { claudeVersion } from '../../../supervisor/bridge/claude-version.ts';
import { claudeEnvironment } from '../../launch/environment.ts';
import { type FoundClaude, findClaude } from '../../launch/find-claude.ts';
import type { CommandContext } from '../context.ts';
import { type Finding, finding } from './finding.ts';

export type ClaudeSearch = (FoundClaude & { version: string | undefined }) | { whyMissing: string };

export async function lookForClaude(): Promise<ClaudeSearch> {
  try {
    const found = findClaude(process.env);
    return { ...found, version: await claudeVersion(found.path, claudeEnvironment(process.env, found, ['--version'])) };
  } catch (error) {
    return { whyMissing: errorMessage(error) };
  }
}

export function checkClaude({ text }: CommandContext, claude: ClaudeSearch): Finding {
  if ('whyMissing' in claude) return finding('failed', text.doctor.notFound, claude.whyMissing);
  const { path, source, version } = claude;
  if (!version) return finding('failed', path, text.launch.cannotRun(path, text.doctor.noVersion));
  const summary = text.doctor.claudeAt(version, path, source);
  if (!isTooOld(version)) return finding('ok', summary);
  return finding('failed', summary, text.core.bridgeOff({ reason: 'too-old', detail: version }));
}
