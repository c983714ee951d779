import { checkoutOf } from '../../../supervisor/memory/progress/checkout.ts';
import { coldAtMs, offerHandoff } from '../../../supervisor/resume/handoff.ts';
import { handoffOptions } from '../../../supervisor/resume/options.ts';
import { readTerminals } from '../../../supervisor/terminals/store.ts';
import type { CommandContext } from '../context.ts';
import { shortPath } from '../frame/path.ts';
import type { Piece } from './pieces.ts';

export interface Way {
  kind: 'handoff' | 'whole' | 'copy';
  label: string;
  cost: string;
  /** The away summary that this way passes over. */
  declinedId?: string;
}

/** With no notes there is one way, and nothing to ask. */
export interface Ways {
  notes: string[];
  ways: [Way, ...Way[]];
}

export async function waysToOpen(piece: Piece, { text, settings }: CommandContext): Promise<Ways> {
  const { workspace, contextTokens, branch } = piece;
  const words = text.pickUp;
  const cost = contextTokens ? words.wholeCost(contextTokens, Date.now() >= coldAtMs(piece)) : '';
  const branchNow = (await checkoutOf(workspace)).branch;
  const notes = [];
  if (piece.isFolderGone) notes.push(words.folderGone(shortPath(piece.directory ?? ''), shortPath(workspace.cwd)));
  else if (branch && branchNow && branch !== branchNow) notes.push(words.otherBranch(branch, branchNow));

  // The list may have been on screen for a long time.
  if ((await readTerminals(workspace)).some(({ sessionId }) => sessionId === piece.sessionId))
    return { notes: [words.isOpen, ...notes], ways: [{ kind: 'copy', label: words.copy, cost }] };

  const handoff = await offerHandoff(workspace, piece, handoffOptions(settings));
  const whole: Way = { kind: 'whole', label: words.whole, cost, declinedId: handoff?.awayId };
  if (!handoff) return { notes, ways: [whole] };
  const label = handoff.awayId ? words.fromSummary : words.fromRecord;
  return {
    notes: [...notes, words.isCold],
    ways: [{ kind: 'handoff', label, cost: text.idle.resumeCost(handoff.tokens) }, whole],
  };
}
