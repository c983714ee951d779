import type { Command } from 'commander';
import { formatDuration, formatTokens } from '../../engine/text/figures.ts';
import type { CommandContext } from './context.ts';
import { shortPath } from './frame/path.ts';
import { scopeFor } from './frame/scope.ts';
import { findPieces, type Piece } from './resume/pieces.ts';

interface Options {
  all?: boolean;
  json?: boolean;
}

export function addResumeCommand(program: Command, context: CommandContext): void {
  const { text, isHosted } = context;

  function printList(pieces: Piece[], { all }: Options): void {
    const rows = pieces.map(
      ({ lastActiveMs, branch = '', contextTokens, sessionId, directory = '', goal, nextStep }) => [
        text.search.age(formatDuration(Date.now() - lastActiveMs)),
        branch,
        contextTokens ? formatTokens(contextTokens) : '',
        sessionId,
        ...(all ? [shortPath(directory)] : []),
        [goal, nextStep && text.search.next(nextStep)].filter(Boolean).join(' · '),
      ],
    );
    context.printTable([text.pickUp.columns(all === true).split(','), ...rows]);
    context.warn(isHosted ? text.pickUp.isHosted : text.pickUp.needsTerminal);
  }

  program
    .command('resume [words...]')
    .description(text.pickUp.help)
    .option('--all', text.pickUp.allOption)
    .option('--json', text.commands.jsonOption)
    .action(async (words: string[], options: Options) => {
      const query = words.join(' ').trim();
      const scope = scopeFor(context, options);
      const pieces = await findPieces(scope, query);
      if (options.json) return context.printJson(pieces.map(toJson));
      if (pieces.length === 0) throw new Error(text.pickUp.none(query, scope.kind === 'project' && !isHosted));
      const canPick = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb' && !isHosted;
      if (!canPick) return printList(pieces, options);
      const { pickAndOpen } = await import('./resume/open.ts');
      await pickAndOpen(pieces, context);
    });
}

function toJson(piece: Piece) {
  return {
    sessionId: piece.sessionId,
    goal: piece.goal,
    branch: piece.branch ?? null,
    at: new Date(piece.lastActiveMs).toISOString(),
    contextTokens: piece.contextTokens ?? null,
    nextStep: piece.nextStep ?? null,
    parts: piece.parts,
    directory: piece.directory ?? null,
    isFolderGone: piece.isFolderGone,
    isOpen: piece.isOpen,
  };
}
