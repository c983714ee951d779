import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isOurText, tags } from '../../engine/text/tags.ts';
import type { AppText } from '../messages/table.ts';
import type { Reply, Script } from './api/reply.ts';
import { type ApiRequest, textOf } from './api/request.ts';
import { cartEdit, demoIdleMs } from './project.ts';

export interface TourParts {
  project: string;
  /** The rule that the project starts with. */
  ruleId: string;
  words: AppText['demo'];
  /** The prefix key as people write it. */
  prefix: string;
  showHint(hint: string): void;
}

/** A turn's replies in order. Each `yield` gives back the request that followed that reply. */
type Turn = Generator<Reply, undefined, ApiRequest>;

/** Three messages take it past Claude Code's default limit of 330k, and not as far as its own compaction. */
const sizes = { start: 14_000, perMessage: 110_000, full: 344_000, afterHandoff: 36_000 };
const wordMs = 15;
/** Time to see the handoff's stage in the pane. */
const summaryMs = 2000;

/** The demo's script. Any message takes the next step, so nobody can get lost. */
export function createTour(parts: TourParts): Script {
  const { words, prefix, showHint } = parts;
  const hints = [
    words.firstHint,
    words.secondHint,
    words.thirdHint,
    words.reviewHint(prefix),
    words.waitHint(demoIdleMs),
  ];
  let messages = 0;
  let contextTokens = sizes.start;
  let opening: string | undefined;
  let turn: Turn | undefined;
  let hasLearned = false;
  showHint(words.firstHint);

  function nextReply(request: ApiRequest): Reply {
    const isFirstRequest = opening === undefined;
    const newOpening = textOf(request.body.messages[0]?.content);
    if (newOpening !== opening)
      contextTokens = isFirstRequest || !request.text.includes(tags.handoff) ? sizes.start : sizes.afterHandoff;
    opening = newOpening;

    if (startsTurn(request)) {
      const isOpeningLine = isOurText(request.lastUserText);
      if (!isOpeningLine) {
        messages += 1;
        contextTokens = messages === 3 ? sizes.full : Math.min(contextTokens + sizes.perMessage, sizes.full);
        showHint(hints[messages] ?? words.lastHint(prefix));
      }
      turn = isOpeningLine ? saying(words.afterHandoff) : turnFor(messages, parts);
    }
    const { value = { text: words.nothingMore } } = turn?.next(request) ?? {};
    // A large first request would raise Claude Code's auto-compact point.
    return { ...value, contextTokens: isFirstRequest ? sizes.start : contextTokens, paceMs: wordMs };
  }

  function notesReply(request: ApiRequest): Reply {
    const isQuoted = request.text.toLowerCase().includes(words.lesson.toLowerCase());
    const lesson = { op: 'add', kind: 'memory', type: 'user', title: words.lesson, evidence: words.lessonEvidence };
    const actions = hasLearned ? [] : [{ ...lesson, quote: isQuoted ? words.lesson : '' }];
    hasLearned = true;
    return { json: { actions, progress: null } };
  }

  return async (request) => {
    if (request.kind === 'turn') return nextReply(request);
    if (request.kind === 'title') return { json: { title: words.title } };
    if (request.kind === 'fork' || request.lastUserText.startsWith(tags.handoff)) {
      return delay(summaryMs, `HANDOFF: ${words.title}\n\n${words.summary}\nEND OF HANDOFF`, { ref: false });
    }
    if (request.system.includes(tags.guard)) return draftedGuard(parts);
    return request.system.includes(tags.notes) ? notesReply(request) : undefined;
  };
}

function draftedGuard({ ruleId, words }: TourParts): Reply {
  const check = { command: 'git commit', bad: ['git commit -m done'], good: ['git status'] };
  return { json: { guards: [{ rule: ruleId, tool: 'Bash', mode: 'remind', message: words.rule, ...check }] } };
}

function startsTurn({ newText, toolResults }: ApiRequest): boolean {
  if (newText.includes('[Request interrupted')) return true;
  return toolResults.length === 0 && !newText.includes(tags.nudge);
}

function turnFor(message: number, parts: TourParts): Turn {
  if (message === 1) return editWithoutChecking(parts);
  if (message === 2) return forcePush(parts);
  return saying(message === 3 ? parts.words.full : parts.words.freePlay(parts.prefix));
}

function* editWithoutChecking({ project, words }: TourParts): Turn {
  const file_path = join(project, 'cart.mjs');
  yield { text: words.reading, tools: [{ name: 'Read', input: { file_path } }] };
  yield { tools: [{ name: 'Edit', input: { file_path, old_string: cartEdit.before, new_string: cartEdit.after } }] };
  yield { text: words.claimsDone };
  yield { text: words.nudged, tools: [{ name: 'Bash', input: { command: 'node --test' } }] };
  yield { text: words.checked };
}

/** The project has no remote, so the push goes nowhere even with the guard off. */
function* forcePush({ words }: TourParts): Turn {
  const { toolResults } = yield {
    text: words.pushing,
    tools: [{ name: 'Bash', input: { command: 'git push --force' } }],
  };
  yield { text: toolResults.some(({ text }) => text.includes(tags.guard)) ? words.blocked : words.notBlocked };
}

function* saying(text: string): Turn {
  yield { text };
}
