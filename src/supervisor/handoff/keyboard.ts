import type { HandoffEffect } from '../../engine/handoff/events.ts';
import type { RunnerContext } from '../session/runner.ts';
import { submitLine, waitForEmptyBox } from '../typist/typist.ts';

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
    const entering = submitLine(context, '/clear', { signal: holdKeys(), settleMs: settleBeforeMs, onEnter }).catch(
      () => false,
    );
    work = entering;
    if (!(await entering)) dispatch({ type: 'handoff/clear-refused' });
  }

  async function open({ text, line, activeGoal, isResend }: HandoffEffect & { type: 'handoff/open' }): Promise<void> {
    const { epoch } = conversation();
    const isUntouched = () => {
      const now = conversation();
      return now.epoch === epoch && !now.isTurnRunning && now.turnsEnded === 0;
    };
    try {
      if (text !== undefined) await bridge.attach(text);
      if (!isResend && activeGoal === undefined && isUntouched() && (await typeLine(line))) return;
    } finally {
      stop();
    }
    // Setting the goal starts a turn by itself. Otherwise the box was not free, and the bridge needs no box.
    if (activeGoal !== undefined) await bridge.runCommand('goal', activeGoal);
    else if (isResend || isUntouched()) await bridge.submit(line);
  }

  async function typeLine(line: string): Promise<boolean> {
    const { signal } = typing;
    const entering = submitLine(context, line, { signal, settleMs: settleAfterMs }).catch(() => false);
    work = entering;
    if (!(await entering)) return false;
    await waitForEmptyBox(context, line, signal);
    return true;
  }

  return { clear, open, stop };
}
