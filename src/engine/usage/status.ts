import { currentWindows, planStop } from '../conversation/plan.ts';
import type { SizedResult } from '../conversation/requests.ts';
import type { World } from '../core/feature.ts';
import type { Text } from '../messages/table.ts';
import { formatTokens } from '../text/figures.ts';
import { clip, plainLine } from '../text/plain.ts';
import { describePace, describeWindow } from './describe.ts';

const charactersPerToken = 4;
const subjectCharacters = 70;
const pathParts = 3;
/** The first of these that a call has says best what it was about. */
const subjectFields = ['command', 'pattern', 'file_path', 'notebook_path', 'url', 'query', 'description', 'skill'];

export function planLines(world: World): string[] {
  const { conversation, nowMs, text } = world;
  const stop = planStop(world);
  return currentWindows(conversation.planLimits, nowMs).map((window) => {
    const outlook = stop?.kind === window.kind ? text.usage.waitingForReset : describePace(window, nowMs, text);
    return text.usage.planStatus([describeWindow(window, nowMs, text), outlook].filter(Boolean).join(' · '));
  });
}

export function resultLines(results: SizedResult[], text: Text): string[] {
  const lines = results.map(({ tool, input, characters }) => {
    const field = subjectFields.find((name) => typeof input[name] === 'string');
    const whole = field ? String(input[field]) : '';
    // The end of a path says the most.
    const subject = field?.endsWith('path') ? whole.split('/').slice(-pathParts).join('/') : whole;
    const size = `~${formatTokens(characters / charactersPerToken)}`;
    return `${size.padStart('  ~1.2k'.length)}  ${clip(plainLine(`${tool} ${subject}`), subjectCharacters)}`;
  });
  return lines.length > 0 ? [text.usage.largestResults, ...lines] : [];
}
