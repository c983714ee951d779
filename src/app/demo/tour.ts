import { setTimeout as delay } from 'node:timers/promises';
import { isOurText, tags } from '../../engine/text/tags.ts';
import type { PlanWindow } from './api/plan.ts';
import type { Reply, Script } from './api/reply.ts';
import { type ApiRequest, textOf } from './api/request.ts';
import { demoIdleMs, exemptProduct } from './project.ts';
import { type Stage, saying, type Turn, turns } from './turns.ts';

export interface TourParts extends Stage {
  /** The rule that the project starts with. */
  ruleId: string;
  /** The plan's five hours, which the tour uses up as it goes. */
  planWindow: PlanWindow;
  showHint(hint: string): void;
}

/** The third message's turn takes it past the default limit of 330k, and not as far as Claude Code's own compaction. */
const sizes = { start: 14_000, perMessage: 90_000, perStep: 16_000, full: 344_000, afterHandoff: 36_000 };
/** The plan stays under the share at which refreshes stop. */
const planUse = { perMessage: 0.005, perStep: 0.015, most: 0.85 };
const longMessage = 3;
const wordMs = 15;
/** Long enough for the turn to take a few steps meanwhile. */
const summaryMs = 4000;

/** The demo's script. Any message takes the next step, so nobody can get lost. */
export function createTour(parts: TourParts): Script {
  const { words, prefix, showHint, planWindow } = parts;
  const hints = [
    words.firstHint,
    words.secondHint,
    words.thirdHint,
    words.fourthHint,
    words.searchHint(prefix, exemptProduct),
    words.waitHint(demoIdleMs),
  ];
  let messages = 0;
  let contextTokens = sizes.start;
  let opening: string | undefined;
  let turn: Turn | undefined;
  let hasLearned = false;
  showHint(words.firstHint);

  function spend(tokens: number, planShare: number): void {
    contextTokens = Math.min(contextTokens + tokens, sizes.full);
    planWindow.used = Math.min(planWindow.used + planShare, planUse.most);
  }

  function nextReply(request: ApiRequest): Reply {
    const isFirstRequest = opening === undefined;
    const newOpening = textOf(request.body.messages[0]?.content);
    if (newOpening !== opening)
      contextTokens = isFirstRequest || !request.text.includes(tags.handoff) ? sizes.start : sizes.afterHandoff;
    opening = newOpening;

    if (!startsTurn(request)) {
      if (messages === longMessage) spend(sizes.perStep, planUse.perStep);
    } else if (isOurText(request.lastUserText)) {
      turn = saying(words.afterClear);
    } else {
      turn = turns[messages]?.(parts) ?? saying(words.freePlay(prefix));
      messages += 1;
      spend(messages <= longMessage ? sizes.perMessage : sizes.perStep, planUse.perMessage);
    }
    const { value = { text: words.nothingMore } } = turn?.next(request) ?? {};
    const isLongTurnRunning = messages === longMessage && value.tools;
    showHint(isLongTurnRunning ? words.watchHint : (hints[messages] ?? words.lastHint(prefix)));
    // A large first request would raise Claude Code's auto-compact point.
    return { ...value, contextTokens: isFirstRequest ? sizes.start : contextTokens, paceMs: value.paceMs ?? wordMs };
  }

  function notesReply(request: ApiRequest): Reply {
    const quoteOf = (said: string) => (request.text.toLowerCase().includes(said.toLowerCase()) ? said : '');
    const lesson = { op: 'add', kind: 'memory', type: 'user', title: words.lesson, evidence: words.lessonEvidence };
    const ruleAgain = {
      op: 'confirm',
      id: parts.ruleId,
      evidence: words.ruleEvidence,
      quote: quoteOf(words.ruleAgain),
    };
    const actions = [
      ...(hasLearned ? [] : [{ ...lesson, quote: quoteOf(words.lesson) }]),
      ...(ruleAgain.quote ? [ruleAgain] : []),
    ];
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
