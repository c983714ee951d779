import type { Conversation } from '../../engine/conversation/state.ts';
import { plainLine } from '../../engine/text/plain.ts';
import type { BridgeClient } from '../bridge/client.ts';
import type { Host } from '../terminal/types.ts';
import { showsInPromptBox, squeezed } from './prompt-box.ts';

export interface TypistContext {
  host: Pick<Host, 'on' | 'readScreen' | 'type'>;
  bridge: Pick<BridgeClient, 'readDraft' | 'eraseDraft'>;
  conversation(): Pick<Conversation, 'status' | 'isTurnRunning'>;
}

export interface LineOptions {
  signal: AbortSignal;
  /** How long the box may take to become empty and plain. */
  settleMs: number;
  /** Called in the same tick as the Enter, just before it. */
  onEnter?(): void;
}

/** Claude Code echoes in milliseconds. This is for a machine that is very busy. */
const echoMs = 4000;
/** State that the bridge reports can change with nothing drawn. */
const recheckMs = 50;

/**
 * Pastes one line into an empty, plain prompt box, reads it back from both the screen and Claude Code, and only then
 * sends Enter. Resolves to whether it did; if not, the box is as it was. The caller holds the user's input meanwhile.
 */
export async function submitLine(context: TypistContext, line: string, options: LineOptions): Promise<boolean> {
  const { host, bridge, conversation } = context;
  const { signal } = options;
  const text = plainLine(line);
  const isIdle = () => conversation().status === 'idle' && !conversation().isTurnRunning;
  const shows = (expected: string) => isIdle() && showsInPromptBox(host.readScreen(), expected);

  if (!(await waitUntil(host, () => shows(''), options.settleMs, signal))) return false;
  if ((await bridge.readDraft()) !== '' || !shows('') || signal.aborted) return false;

  // Typed keys would be commands in vim's normal mode. The last space closes the menu of slash commands, where Enter
  // runs whichever row is lit.
  const pasted = text.startsWith('/') ? `${text} ` : text;
  host.type(`\x1b[200~${pasted}\x1b[201~`);
  // Not cut short by an abort: what we pasted must have arrived before it can be taken out again.
  await waitUntil(host, () => showsInPromptBox(host.readScreen(), text), echoMs);
  const draft = await bridge.readDraft();
  if (squeezed(draft) === squeezed(text) && shows(text) && !signal.aborted) {
    options.onEnter?.();
    host.type('\r');
    return true;
  }
  await bridge.eraseDraft(pasted);
  return false;
}

/** Resolves once the line that was entered has left the box, so that later keys cannot join it. */
export async function waitForEmptyBox({ host }: TypistContext, line: string, signal: AbortSignal): Promise<void> {
  await waitUntil(host, () => !showsInPromptBox(host.readScreen(), plainLine(line)), echoMs, signal);
}

function waitUntil(
  host: TypistContext['host'],
  isMet: () => boolean,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const deadlineMs = performance.now() + timeoutMs;
  return new Promise((resolve) => {
    const look = () => {
      const hasFailed = signal?.aborted === true;
      const isDone = !hasFailed && isMet();
      if (!isDone && !hasFailed && performance.now() < deadlineMs) return;
      clearInterval(timer);
      stopListening();
      resolve(isDone);
    };
    const timer = setInterval(look, recheckMs);
    const stopListening = host.on('output', look);
    look();
  });
}
