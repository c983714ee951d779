import type { Settings } from '../../settings/types.ts';
import { localDate } from '../../text/moments.ts';
import { bodyOf, partsOf } from '../../text/parts.ts';
import { detailsOf } from '../../text/statement.ts';
import { titleKey } from '../../text/terms.ts';
import { type Evidence, type MemoryEntry, newEntry, type WaitReason, withEvidence, wordingOf } from '../entry/entry.ts';
import { archived, widenOffered } from '../entry/lifecycle.ts';
import { speaksOfAllProjects } from './cues.ts';
import { resembles, saysTheSame } from './likeness.ts';
import { doubtAbout, type Provenance, sourceOf } from './provenance.ts';
import type { Action } from './reply.ts';

export interface NotesRun {
  actions: Action[];
  provenance: Provenance;
  conversation: string;
  /** Names the stretches of conversation that were read, oldest first. A retry reads the same ones, and maybe more. */
  slices: string[];
  endedAtMs: number;
  nowMs: number;
  approval: Settings['notes.approval'];
  /** `wordingOf` each entry when the request was made. */
  shown: Record<string, string>;
  /** The titles of entries whose files were removed by hand. */
  removedTitles: string[];
  newId(): string;
}

/** `known` changes nothing. `refused` was deleted before. `unknown` named no entry. */
export type Verdict = 'added' | 'updated' | 'confirmed' | 'waiting' | 'known' | 'refused' | 'unknown';
export type Tally = Partial<Record<Verdict, number>>;

type Decision = { verdict: Verdict; entry?: MemoryEntry };
type Grounds = Pick<Action, 'evidence' | 'quote'>;
type Op<Name> = Extract<Action, { op: Name }>;

/** Applies a reply's actions to the entries as they are now. */
export function learn(stored: MemoryEntry[], run: NotesRun): { changed: MemoryEntry[]; tally: Tally } {
  const entries = new Map(stored.map((entry) => [entry.id, entry]));
  const changed = new Map<string, MemoryEntry>();
  const tally: Tally = {};
  for (const action of run.actions) {
    const { verdict, entry: decided } = decide(action, entries, run);
    tally[verdict] = (tally[verdict] ?? 0) + 1;
    if (!decided) continue;
    const entry = isForAllProjects(action, run) ? widenOffered(decided) : decided;
    if (entry !== decided && verdict !== 'waiting') tally.waiting = (tally.waiting ?? 0) + 1;
    entries.set(entry.id, entry);
    changed.set(entry.id, entry);
  }
  return { changed: [...changed.values()], tally };
}

function decide(action: Action, entries: Map<string, MemoryEntry>, run: NotesRun): Decision {
  if (action.op === 'add') return add(action, [...entries.values()], run);
  const entry = entries.get(action.id);
  if (!entry) return { verdict: 'unknown' };
  if (entry.state === 'deleted') return { verdict: 'refused' };
  if (action.op === 'confirm') return confirm(entry, action, run);
  return action.op === 'update' ? update(entry, action, run) : retire(entry, action, run);
}

function add(action: Op<'add'>, entries: MemoryEntry[], run: NotesRun): Decision {
  const { kind, title } = action;
  const body = detailsOf({ title, body: bodyOf(action) }).join('\n');
  const namesakes = entries.filter((entry) => titleKey(entry.title) === titleKey(title));
  const twin = namesakes.find((entry) => entry.state !== 'deleted');
  if (twin) return confirm(twin, action, run);

  const evidence = evidenceFor(action, run);
  const entry = newEntry(run.newId(), { kind, title, body, evidence: [evidence], origin: 'distilled' });
  const doubt = doubtAbout(wordingOf(entry), action.quote, run.provenance);
  const gone = [
    ...entries.filter((other) => other.state === 'deleted'),
    ...run.removedTitles.map((removed) => newEntry('', { kind, title: removed })),
  ];
  const alike = gone.filter((other) => resembles(entry, other));
  // Something close to a deleted entry may be its opposite, so with the user's words behind it the user decides.
  if (alike.some((other) => doubt || saysTheSame(entry, other))) return { verdict: 'refused' };

  const waitReason = alike.length > 0 ? 'like-deleted' : reasonToWait(doubt, run, entry);
  const learned = { ...entry, type: kind === 'memory' ? action.type : undefined, updated: localDate(run.nowMs) };
  if (waitReason) return { verdict: 'waiting', entry: { ...learned, state: 'proposed', waitReason } };
  return { verdict: 'added', entry: { ...learned, isNew: true } };
}

function confirm(entry: MemoryEntry, grounds: Grounds, run: NotesRun): Decision {
  const evidence = evidenceFor(grounds, run);
  const isUsersWish = entry.kind === 'rule' || entry.type === 'user' || entry.type === 'feedback';
  // The model following a rule is no sign that the user still wants it, but each time that they say it is one.
  const isNewSign = isUsersWish
    ? evidence.quote !== undefined
    : !entry.evidence.some(({ conversation }) => conversation === run.conversation);
  if (!isNewSign || isCounted(entry, run)) return { verdict: 'known' };
  const confirmed = { ...withEvidence(entry, evidence), count: entry.count + 1, updated: localDate(run.nowMs) };
  const isRevived = entry.state === 'archived' && entry.isStale;
  return { verdict: 'confirmed', entry: isRevived ? { ...confirmed, state: 'active', isStale: false } : confirmed };
}

function update(entry: MemoryEntry, action: Op<'update'>, run: NotesRun): Decision {
  const old = partsOf(entry.body);
  const title = action.title || entry.title;
  const merged = bodyOf({
    text: action.text || old.text,
    why: action.why || old.why,
    when: action.when || old.when,
    unless: action.unless || old.unless,
    steps: action.steps.length > 0 ? action.steps : old.steps,
  });
  const body = detailsOf({ title, body: merged }).join('\n');
  if (title === entry.title && body === detailsOf(entry).join('\n')) return { verdict: 'known' };

  const evidence = evidenceFor(action, run);
  const oldLines = new Set(wordingOf(entry).split('\n'));
  const news = wordingOf({ title, body })
    .split('\n')
    .filter((line) => !oldLines.has(line));
  const doubt = doubtAbout(news.join('\n'), action.quote, run.provenance);
  const wasEditedMeanwhile = run.shown[entry.id] !== wordingOf(entry);
  const waitReason = wasEditedMeanwhile ? 'users-choice' : reasonToWait(doubt, run, entry);
  const reworded = { ...withEvidence(entry, evidence), title, body, updated: localDate(run.nowMs) };
  if (entry.state === 'proposed')
    return wasEditedMeanwhile ? { verdict: 'known' } : { verdict: 'waiting', entry: reworded };
  if (entry.state === 'archived' && !entry.isStale) return { verdict: 'known' };
  if (waitReason) {
    return { verdict: 'waiting', entry: { ...entry, pending: { change: 'edit', title, body, evidence }, waitReason } };
  }
  const settled = { pending: undefined, waitReason: undefined, isStale: false };
  return { verdict: 'updated', entry: { ...reworded, ...settled, state: 'active', isNew: true } };
}

/** The model never deletes: the most it does is archive, and that needs the same grounds as adding. */
function retire(entry: MemoryEntry, grounds: Grounds, run: NotesRun): Decision {
  if (entry.state !== 'active') return { verdict: 'known' };
  const evidence = evidenceFor(grounds, run);
  const isUsersChoice = entry.pinned || run.shown[entry.id] !== wordingOf(entry);
  const doubt = doubtAbout(entry.title, grounds.quote, run.provenance);
  const waitReason = isUsersChoice ? 'users-choice' : reasonToWait(doubt, run, entry);
  if (waitReason)
    return { verdict: 'waiting', entry: { ...entry, pending: { change: 'archive', evidence }, waitReason } };
  return { verdict: 'updated', entry: archived(withEvidence(entry, evidence)) };
}

function reasonToWait(
  doubt: WaitReason | undefined,
  { approval }: NotesRun,
  entry: MemoryEntry,
): WaitReason | undefined {
  if (entry.scope === 'user') return 'all-projects';
  if (approval === 'none') return undefined;
  return doubt ?? (approval === 'all' ? 'setting' : undefined);
}

/** A quote that the user never said is not kept. */
function evidenceFor(grounds: Grounds, run: NotesRun): Evidence {
  const saidAtMs = sourceOf(grounds.quote, run.provenance)?.atMs;
  return {
    date: localDate(saidAtMs ?? run.endedAtMs),
    conversation: run.conversation,
    text: grounds.evidence || undefined,
    quote: saidAtMs === undefined ? undefined : grounds.quote,
    slice: run.slices[0],
  };
}

/** The model may miss it, so the user's own words count too, unless it says that they were about something else. */
function isForAllProjects({ op, quote, scope }: Action, run: NotesRun): boolean {
  const message = op === 'retire' ? undefined : sourceOf(quote, run.provenance);
  return message !== undefined && (scope === 'user' || speaksOfAllProjects(scope ? quote : message.text));
}

function isCounted(entry: MemoryEntry, run: NotesRun): boolean {
  return entry.evidence.some(({ slice }) => slice !== undefined && run.slices.includes(slice));
}
