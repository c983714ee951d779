import type { Report, ToolResult } from '../conversation/reports.ts';
import { isUsersWords } from '../conversation/words.ts';
import { logged } from '../core/effects.ts';
import type { Feature, World } from '../core/feature.ts';
import type { Step } from '../core/step.ts';
import { readWork } from '../work/read.ts';
import { activityOf } from './describe.ts';
import { claimsDone, waivesChecks } from './done/claim.ts';
import { afterCall, type Edits, isChecked, noEdits } from './done/unchecked.ts';
import { dueDrift, hearPrompt, hearReply, inNewConversation, type LanguageWatch, newWatch } from './language/watch.ts';
import type { Nudge } from './nudge.ts';
import { nudgePrompt } from './prompts.ts';
import { type PastCall, recordCall } from './repeats/history.ts';

export interface NudgesView {
  sent: number;
  /** Oldest first. */
  recent: { atMs: number; nudge: Nudge }[];
}

interface NudgesState extends NudgesView {
  cwd: string;
  /** Each agent's recent calls, the most recently active last. The main conversation has no id. */
  agents: { id: string | undefined; history: PastCall[] }[];
  /** Counts the main conversation's responses. One that has made several calls stays open until they have all ended. */
  response: { number: number; isParallel: boolean };
  edits: Edits;
  areChecksWaived: boolean;
  hasContinuedTurn: boolean;
  language: LanguageWatch;
}

type ReportOf<Type> = Extract<Report, { type: Type }>;

const maxAgents = 32;
const maxRecent = 3;

export const nudgesFeature: Feature<NudgesState, NudgesView> = {
  initial: {
    sent: 0,
    recent: [],
    cwd: '',
    agents: [],
    response: { number: 0, isParallel: false },
    edits: noEdits,
    areChecksWaived: false,
    hasContinuedTurn: false,
    language: newWatch,
  },

  reduce(state, event, world) {
    switch (event.type) {
      case 'hello':
        return { state: { ...state, cwd: event.cwd } };
      case 'session-started':
        // A compaction can come in the middle of a turn, whose edits still need their check.
        return { state: event.source === 'compact' ? { ...state, agents: [] } : startOver(state) };
      case 'rewound':
        return { state: startOver(state) };
      case 'prompt':
        return onPrompt(state, event, world);
      case 'prompt-entered':
        return { state: isUsersWords(event) ? onUsersWords(state, event) : state };
      case 'step':
        return { state: onStep(state, event, world) };
      case 'batch-ended':
        return { state: { ...state, response: { number: state.response.number + 1, isParallel: false } } };
      case 'tool-result':
        return onToolResult(state, event, world);
      case 'stopping':
        return onStopping(state, event, world);
      case 'turn-ended':
        if (event.agentId === undefined) return { state: { ...state, edits: noEdits, hasContinuedTurn: false } };
        return { state: { ...state, agents: state.agents.filter(({ id }) => id !== event.agentId) } };
      case 'action':
        return event.name === 'status' ? { state, answer: { reply: [statusLine(state, world)] } } : { state };
      default:
        return { state };
    }
  },

  view: ({ sent, recent }) => ({ sent, recent }),
};

function startOver(state: NudgesState): NudgesState {
  return { ...state, agents: [], edits: noEdits, language: inNewConversation(state.language) };
}

function onStep(state: NudgesState, { text, toolCalls = 0 }: ReportOf<'step'>, world: World): NudgesState {
  const response = { ...state.response, isParallel: toolCalls > 1 };
  return { ...state, response, language: hearReply(state.language, text, world) };
}

function onPrompt(state: NudgesState, prompt: ReportOf<'prompt'>, world: World): Step<NudgesState> {
  if (!isUsersWords(prompt) || !state.language.pending) return { state };
  const drift = dueDrift(hearPrompt(state.language, prompt.text), world);
  return send(withoutPending(state), [drift && { kind: 'language', ...drift }], world);
}

function onUsersWords(state: NudgesState, prompt: ReportOf<'prompt-entered'>): NudgesState {
  const language = hearPrompt(state.language, prompt.text);
  const areChecksWaived = waivesChecks(prompt.text);
  if (prompt.isQueued) return { ...state, language, areChecksWaived: areChecksWaived || state.areChecksWaived };
  // "Try again" is the user's call, so earlier failures no longer count.
  return {
    ...state,
    language,
    areChecksWaived,
    edits: noEdits,
    agents: state.agents.filter(({ id }) => id !== undefined),
  };
}

function onToolResult(state: NudgesState, result: ToolResult, world: World): Step<NudgesState> {
  const id = result.agentId;
  // What Recall returns is old errors and old passes, which say nothing about now.
  if (result.tool === 'Recall') return id === undefined ? sendWithReminder(state, undefined, world) : { state };
  const work = readWork(result, { cwd: result.cwd ?? state.cwd, checkCommands: world.settings['checks.commands'] });
  const isNewResponse = id === undefined && !state.response.isParallel;
  const response = { ...state.response, number: state.response.number + Number(isNewResponse) };
  const { history, repeat } = recordCall(state.agents.find((agent) => agent.id === id)?.history ?? [], result, {
    check: work.find((item) => item.type === 'check'),
    response: id === undefined ? response.number : undefined,
  });
  const agents = [...state.agents.filter((agent) => agent.id !== id), { id, history }].slice(-maxAgents);
  const next = { ...state, agents, response, edits: afterCall(state.edits, result, work, state.cwd) };
  const nudge = world.settings['nudges.retry'] ? repeat : undefined;
  return id === undefined ? sendWithReminder(next, nudge, world) : send(next, [nudge], world);
}

function onStopping(state: NudgesState, stop: ReportOf<'stopping'>, world: World): Step<NudgesState> {
  const { files, check } = state.edits;
  const mayContinue = world.settings['nudges.done'] && !stop.isContinued && !state.hasContinuedTurn;
  const isExcused = state.areChecksWaived || stop.permissionMode === 'plan';
  const needsCheck = files.length > 0 && !isChecked(state.edits, stop.background) && !isExcused;
  const failed = check?.state === 'failed' ? check.command : undefined;
  if (!mayContinue || !needsCheck || !claimsDone(stop.lastReply, failed !== undefined)) return { state };
  const nudge: Nudge = failed ? { kind: 'failing', command: failed } : { kind: 'unchecked', files };
  return sendWithReminder({ ...state, hasContinuedTurn: true }, nudge, world);
}

/** A language reminder is not worth a request of its own, so it rides on one that is about to be made. */
function sendWithReminder(state: NudgesState, nudge: Nudge | undefined, world: World): Step<NudgesState> {
  if (!state.language.pending) return send(state, [nudge], world);
  const drift = dueDrift(state.language, world);
  return send(withoutPending(state), [nudge, drift && { kind: 'language', ...drift }], world);
}

function withoutPending(state: NudgesState): NudgesState {
  return { ...state, language: { ...state.language, pending: undefined } };
}

function send(state: NudgesState, candidates: (Nudge | undefined)[], world: World): Step<NudgesState> {
  const nudges = candidates.filter((nudge) => nudge !== undefined);
  if (nudges.length === 0 || world.isPaused) return { state };
  const recent = [...state.recent, ...nudges.map((nudge) => ({ atMs: world.nowMs, nudge }))].slice(-maxRecent);
  return {
    state: { ...state, sent: state.sent + nudges.length, recent },
    effects: nudges.map((nudge) => logged('info', activityOf(nudge, world.text))),
    answer: { context: nudges.map(nudgePrompt) },
  };
}

function statusLine({ sent }: NudgesState, { settings, text }: World): string {
  return text.nudges.status(settings['nudges.retry'], settings['nudges.done'], settings['nudges.language'], sent);
}
