import type { Host } from '../../supervisor/terminal/types.ts';

/** Someone who was typing when a view appeared has noticed it once their keys stop for this long. */
const typingPauseMs = 700;

/** Who has the terminal and the keys: Claude Code, or a full-screen view. */
export function createViewGate(host: Pick<Host, 'showView'>) {
  let viewId = 0;
  /** A view that has left the screen is `closing` until the command that it was running has finished. */
  let stage: 'none' | 'opening' | 'drawn' | 'closing' = 'none';
  let surpriseEndsAtMs = 0;
  const isOpen = () => stage === 'opening' || stage === 'drawn';

  return {
    isIdle: () => stage === 'none',

    /** Takes the terminal at once, before there is a frame, which keeps the next keys from Claude Code. */
    open(placeholder: string, maySurprise: boolean): number {
      if (!isOpen()) host.showView(placeholder);
      stage = 'opening';
      surpriseEndsAtMs = maySurprise ? Date.now() + typingPauseMs : 0;
      return ++viewId;
    },

    /** The user opened it themselves. */
    expect(): void {
      surpriseEndsAtMs = 0;
    },

    /** Called for each key: whether it was typed without the view in sight. */
    isKeyBlind(): boolean {
      const isSurprised = Date.now() < surpriseEndsAtMs;
      if (isSurprised) surpriseEndsAtMs = Date.now() + typingPauseMs;
      return isSurprised || stage !== 'drawn';
    },

    draw(id: number, frame: string): void {
      if (id !== viewId || !isOpen()) return;
      stage = 'drawn';
      host.showView(frame);
    },

    close(id = viewId): void {
      if (id !== viewId || !isOpen()) return;
      stage = 'closing';
      host.showView(undefined);
    },

    settle(id = viewId): void {
      if (id === viewId) stage = 'none';
    },
  };
}
