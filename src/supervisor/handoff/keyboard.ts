import type { HandoffEffect } from '../../engine/handoff/events.ts';
import type { RunnerContext } from '../session/runner.ts';
import { type LineOptions, type LineOutcome, submitLine } from '../typist/typist.ts';

const clearLine = '/clear';
/** However a clear goes, the user has their keyboard back by then. */
const longestHoldMs = 20_000;
/** For the turn's last frame to be drawn. */
const settleBeforeMs = 700;
/** For the cleared screen, which waits for the user's own SessionStart hooks. */
const settleAfterMs = 5000;

/** The clear route's use of the keyboard: from `/clear` to the opening line, the user's keys wait in a buffer. */
export function createKeyboard(context: RunnerContext) {
  const { bridge, conversation, dispatch, host } = context;
  let typing = new AbortController();
  let release = () => {};
  let work: Promise<unknown> = Promise.resolve();

  function holdKeys(): AbortSignal {
    release();
    typing = new AbortController();
    const letGo = host.holdInput();
    const timer = setTimeout(stop, longestHoldMs);
    release = () => {
      clearTimeout(timer);
      letGo();
      release = () => {};
    };
    return typing.signal;
  }

  /** The keys wait until the typist has taken its own text back out. */
  function stop(): void {
    typing.abort();
    const ownRelease = release;
    void work.finally(() => release === ownRelease && release());
  }

  async function clear(): Promise<void> {
    const onEnter = () => dispatch({ type: 'handoff/clear-entered' });
    const outcome = await typeLine(clearLine, { signal: holdKeys(), settleMs: settleBeforeMs, onEnter });
    if (outcome !== 'entered')
      dispatch({ type: outcome === 'rebound' ? 'handoff/enter-rebound' : 'handoff/clear-refused' });
  }

  async function open({ text, line, activeGoal, isResend }: HandoffEffect & { type: 'handoff/open' }): Promise<void> {
    const { epoch } = conversation();
    const isUntouched = () => {
      const now = conversation();
      return now.epoch === epoch && !now.isTurnRunning && now.turnsEnded === 0;
    };
    try {
      if (text !== undefined) await bridge.attach(text);
      const isTyped = !isResend && activeGoal === undefined && isUntouched();
      if (isTyped && (await typeLine(line, { signal: typing.signal, settleMs: settleAfterMs })) === 'entered') return;
    } finally {
      stop();
    }
    // Setting the goal starts a turn by itself. Otherwise the box was not free, and the bridge needs no box.
    if (activeGoal !== undefined) await bridge.runCommand('goal', activeGoal);
    else if (isResend || isUntouched()) await bridge.submit(line);
  }

  function typeLine(line: string, options: LineOptions): Promise<LineOutcome> {
    const entering = submitLine(context, line, options);
    work = entering;
    return entering;
  }

  /** Claude Code puts a line that was taken back from its queue before whatever the user has typed since. */
  async function eraseClear(): Promise<void> {
    const ours = new RegExp(`^${clearLine}(?:\\s+|$)`).exec(await bridge.readDraft())?.[0];
    if (ours) await bridge.eraseDraft(ours);
  }

  return { clear, eraseClear, open, stop };
}
