import type { Text } from '../../../../engine/messages/table.ts';
import type { Candidate } from '../../../../engine/promotion/candidates.ts';
import type { Plan } from '../../../../engine/promotion/plan.ts';
import { listEntries } from '../../../../supervisor/memory/entry/store.ts';
import { ignoredAmong } from '../../../../supervisor/promotion/ignored.ts';
import { offerFor } from '../../../../supervisor/promotion/offers.ts';
import { promote, takeBack } from '../../../../supervisor/promotion/promote.ts';
import type { Command, DetailLine, Outcome, ReviewContext } from '../../source.ts';
import { editCommand } from '../memory/change.ts';
import { announcing } from './announce.ts';
import { diffLines, wholeDiffCommands } from './diff.ts';

type Item = Pick<Candidate, 'kind' | 'id'>;

interface PlannedOffer {
  candidate: Candidate;
  plan: Plan;
}

/** Shows the diff for any entry or guard. Another key writes it, so that a key held down writes nothing. */
export function promoteCommand(item: Item, text: Text): Command {
  return { key: 'w', label: text.promotion.promote, run: (context) => showOffer(item, context) };
}

/** It is never on the key that approves the Inbox's other entries, and never in a batch: each diff gets its own yes. */
export function writeCommand(key: string, { candidate, plan }: PlannedOffer, text: Text): Command {
  return {
    key,
    label: text.promotion.write,
    async run(context) {
      const { workspace, nowMs } = context;
      const record = await announcing(context, candidate.kind, promote(workspace, candidate, plan, nowMs));
      return {
        message: text.promotion.wrote(plan.path),
        undo: () => announcing(context, candidate.kind, takeBack(workspace, record)),
      };
    },
  };
}

/** The entry itself is reworded, so that it is recognised in the file afterwards. A guard is edited in its own tab. */
export function editCommands(item: Item, text: Text): Command[] {
  async function run(context: ReviewContext): Promise<Outcome> {
    const entry = (await listEntries(context.workspace)).find(({ id }) => id === item.id);
    if (!entry) throw new Error(text.promotion.gone);
    return editCommand(entry, entry, text).run(context);
  }
  return item.kind === 'guard' ? [] : [{ key: 'e', label: text.promotion.editFirst, run }];
}

export function offerLines({ candidate, plan }: PlannedOffer, ignored: string[], text: Text): DetailLine[] {
  const warnings = plan.changes
    .filter(({ path }) => ignored.includes(path))
    .map(({ path }): DetailLine => ({ text: text.promotion.ignored(path), style: 'warning' }));
  return [whyLine(candidate, text), ...warnings, ...diffLines(plan.changes, text)];
}

export function whyLine(candidate: Candidate, text: Text): DetailLine {
  return { text: text.promotion.why(candidate.kind, candidate.kind === 'guard' ? 0 : candidate.count) };
}

async function showOffer(item: Item, context: ReviewContext): Promise<Outcome> {
  const { workspace, text } = context;
  const offer = await offerFor(workspace, item);
  const { changes } = offer.plan;
  const { title } = offer.candidate;
  const ignored = await ignoredAmong(
    workspace.worktree ?? workspace.root,
    changes.map(({ path }) => path),
  );
  const edits = editCommands(item, text).map((edit) => ({
    ...edit,
    run: async () => ({ ...(await edit.run(context)), ...(await showOffer(item, context)) }),
  }));
  const write = writeCommand('y', offer, text);
  const commands = [write, ...edits, ...wholeDiffCommands(title, changes, text, [write])];
  return { page: { title, lines: offerLines(offer, ignored, text), commands } };
}
