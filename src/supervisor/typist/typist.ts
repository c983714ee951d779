import type { Conversation } from '../../engine/conversation/state.ts';
import { plainLine } from '../../engine/text/plain.ts';
import type { BridgeClient } from '../bridge/client.ts';
import type { Host } from '../terminal/types.ts';
import { isCaretOnNewLine, showsInPromptBox, squeezed } from './prompt-box.ts';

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

/** `refused`: no Enter was sent. `rebound`: Enter did not submit. Either way nothing of ours is left in the box. */
export type LineOutcome = 'entered' | 'refused' | 'rebound';

/**
 * Pastes one line into an empty, plain prompt box, reads it back from both the screen and Claude Code, and only then
 * sends Enter. It resolves once the line has left the box. The caller holds the user's input meanwhile.
 */
export async function submitLine(context: TypistContext, line: string, options: LineOptions): Promise<LineOutcome> {
  const { host, bridge, conversation } = context;
  const { signal } = options;
  const text = plainLine(line);
  const isIdle = () => conversation().status === 'idle' && !conversation().isTurnRunning;
  const shows = (expected: string) => isIdle() && showsInPromptBox(host.readScreen(), expected);
  const readDraft = () => bridge.readDraft().catch(() => undefined);

  if (!(await waitUntil(host, () => shows(''), options.settleMs, signal))) return 'refused';
  if ((await readDraft()) !== '' || !shows('') || signal.aborted) return 'refused';

  // Typed keys would be commands in vim's normal mode. The last space closes the menu of slash commands, where Enter
  // runs whichever row is lit.
  const pasted = text.startsWith('/') ? `${text} ` : text;
  host.type(`\x1b[200~${pasted}\x1b[201~`);
  // Not cut short by an abort: what we pasted must have arrived before it can be taken out again.
  await waitUntil(host, () => showsInPromptBox(host.readScreen(), text), echoMs);
  if (squeezed((await readDraft()) ?? '') !== squeezed(text) || !shows(text) || signal.aborted) {
    await takeOut(context, pasted);
    return 'refused';
  }

  options.onEnter?.();
  host.type('\r');
  await waitUntil(
    host,
    () => !showsInPromptBox(host.readScreen(), text) || isCaretOnNewLine(host.readScreen()),
    echoMs,
  );
  if (!showsInPromptBox(host.readScreen(), text)) return 'entered';
  const left = await readDraft();
  if (left === undefined || squeezed(left) !== squeezed(text)) return 'entered';
  await takeOut(context, left);
  return 'rebound';
}

/** Left in the box, our line would join the user's next message, and a command would run with it. */
async function takeOut({ host, bridge }: TypistContext, text: string): Promise<void> {
  await bridge.eraseDraft(text).catch(() => {
    // The bridge went away after the paste. The box was empty before it, so Backspace can only meet our own text.
    if (showsInPromptBox(host.readScreen(), text)) host.type('\x7f'.repeat([...text].length));
  });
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
