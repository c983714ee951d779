import { settleRecord } from '../../../supervisor/handoff/records.ts';
import type { CommandContext } from '../context.ts';
import { pickPiece, pickWay } from './picker.ts';
import type { Piece } from './pieces.ts';
import { openScreen, type Screen } from './screen.tsx';
import { type Way, waysToOpen } from './ways.ts';

/** Lets the user choose, and has the choice launched in its folder once the command has ended. */
export async function pickAndOpen(pieces: Piece[], context: CommandContext): Promise<void> {
  const screen = openScreen();
  const chosen = await choose(screen, pieces, context).finally(screen.close);
  if (!chosen) return;
  const { sessionId, workspace } = chosen.piece;
  const { kind, declinedId } = chosen.way;
  // At worst the summary is offered once more.
  if (declinedId) await settleRecord(workspace, declinedId, 'superseded').catch(() => {});
  process.chdir(workspace.cwd);
  process.env.PWD = workspace.cwd;
  if (kind === 'handoff') context.launchNext({ args: [], handoffOf: sessionId });
  else context.launchNext({ args: ['--resume', sessionId, ...(kind === 'copy' ? ['--fork-session'] : [])] });
}

async function choose(screen: Screen, pieces: Piece[], context: CommandContext) {
  const nextPiece = pickPiece(screen, pieces, context);
  for (;;) {
    const piece = await nextPiece();
    if (!piece) return undefined;
    screen.show(() => [[{ text: context.text.pickUp.reading, style: 'muted' }]]);
    const offer = await waysToOpen(piece, context);
    // A key typed ahead must not answer a question that was not on screen yet.
    screen.dropKeys();
    const isPlain = offer.notes.length === 0 && !screen.isCancelled();
    const way: Way | undefined = isPlain ? offer.ways[0] : await pickWay(screen, piece, offer, context);
    if (way) return { piece, way };
  }
}
