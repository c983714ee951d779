import { actions } from '../core/actions.ts';
import type { Text } from '../messages/table.ts';
import type { Settings } from '../settings/types.ts';
import { formatMoment } from '../text/moments.ts';
import { clip } from '../text/plain.ts';
import type { ChangeResult } from './authoring/changes.ts';
import type { Replay } from './authoring/replay.ts';
import { type Guard, type GuardChange, type GuardDefinition, type GuardId, scopeOfGuard } from './guard.ts';
import type { HitRecord } from './history.ts';

const maxNameLength = 80;

/** Without a name of its own, a guard goes by the first sentence of its message. */
export function guardName({ name, message }: Pick<Guard, 'name' | 'message'>): string {
  return name ?? clip(message.split(/[.!](?: |$)|[。！]/, 1)[0] || message, maxNameLength);
}

/** What a guard looks for, on one line: `git push -f|--force`, `/\.env$/`. */
export function describeCheck(guard: GuardDefinition, { guards: words }: Text): string {
  const { match, command, flags = [], unless, field, outsideProject } = guard;
  const check =
    command === undefined ? match && `/${match}/` : [command, ...flags.map((set) => set.join('|'))].join(' ');
  const parts = [field && `${field}:`, check, outsideProject && words.outside, unless && words.unless(`/${unless}/`)];
  return parts.filter(Boolean).join(' ');
}

/** Each guard, its message, and its last three hits. */
export function listingLines(guards: Guard[], records: HitRecord[], text: Text): string[] {
  const words = text.guards;
  if (guards.length === 0) return [words.none];
  return guards.flatMap((guard) => {
    const { count = 0, recent = [] } = records.find(({ guardId }) => guardId === guard.id) ?? {};
    const facts = [
      words.state(guard.state),
      words.mode(guard.mode),
      words.scopeName(scopeOfGuard(guard.id)),
      words.hitCount(count),
    ];
    const details = [
      guard.message,
      `${guard.tool}: ${describeCheck(guard, text)}`,
      ...standingLines(guard, text),
      ...recent.slice(-3).map((hit) => `${formatMoment(hit.atMs)} ${words.outcome(hit.mode)}  ${hit.subject}`),
    ];
    return [`${guard.id}. ${guardName(guard)}  (${facts.join(' · ')})`, ...details.map((line) => `   ${line}`)];
  });
}

export function describeChange(
  change: GuardChange,
  { id, outcome }: { id: GuardId; outcome: ChangeResult['outcome'] },
  settings: Settings,
  text: Text,
): string {
  return outcome === 'requested'
    ? text.guards.requested(id, change, reviewKey(settings))
    : text.guards.changed(id, change);
}

export function reviewKey(settings: Settings): string {
  return `${settings['keys.prefix']} ${actions.review.key}`;
}

export function standingLines({ request, promotion }: Guard, text: Text): string[] {
  return [
    ...(request ? [text.guards.requestWaits(request)] : []),
    ...(promotion?.state === 'promoted' ? [text.guards.promotedTo(promotion.path)] : []),
  ];
}

export function replayLines({ calls, hits }: Replay, maxHits: number, text: Text): string[] {
  const shown = hits.slice(0, maxHits).map((hit) => `  ${formatMoment(hit.atMs)}  ${hit.subject}`);
  const more = hits.length > maxHits ? [`  ${text.guards.andMore(hits.length - maxHits)}`] : [];
  return [text.guards.replayed(hits.length, calls), ...shown, ...more];
}
