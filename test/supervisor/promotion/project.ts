import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addGuard, changeGuard } from '../../../src/supervisor/guards/store.ts';
import { addEntry } from '../../../src/supervisor/memory/entry/store.ts';
import { listOffers, offerFor } from '../../../src/supervisor/promotion/offers.ts';
import { promote } from '../../../src/supervisor/promotion/promote.ts';
import { useScratch } from '../../support/index.ts';
import { workspaceOf } from '../../support/workspace.ts';

const forcePush = { command: 'git push', flags: [['-f', '--force']], message: 'Use --force-with-lease.' };

/** A committed repository, and ways to give its workspace something to promote. */
export function useProject(files = { 'README.md': '# Shop\n' }) {
  const scratch = useScratch(files);
  const workspace = workspaceOf(scratch);
  const entry = (defaults) => (details) => addEntry(workspace, { count: 3, ...defaults, ...details });
  const guardIds = [];
  /** What the user would be shown next: the offer for each guard in turn, as if asked for, and then the Inbox's. */
  const nextOffer = async () =>
    guardIds.length > 0 ? offerFor(workspace, { kind: 'guard', id: guardIds[0] }) : (await listOffers(workspace))[0];
  return {
    nextOffer,
    scratch,
    workspace,
    rule: entry({ kind: 'rule', title: 'Back up orders before migrating' }),
    procedure: entry({
      kind: 'procedure',
      title: 'Publish the weekly menu',
      body: 'When: the menu changes\n1. Export the sheet\n2. Upload it',
    }),
    async guard(definition = forcePush) {
      const guard = await addGuard(workspace, {
        tool: 'Bash',
        mode: 'deny',
        examples: { bad: [], good: [] },
        ...definition,
      });
      await changeGuard(workspace, guard.id, { kind: 'on' }, true);
      guardIds.push(String(guard.id));
      return guard;
    },
    offers: () => listOffers(workspace),
    async approve() {
      const { candidate, plan } = await nextOffer();
      guardIds.shift();
      return promote(workspace, candidate, plan, Date.now());
    },
    bytes: (path) => readFileSync(join(scratch.project, path)),
    read: (path) => readFileSync(join(scratch.project, path), 'utf8'),
    status: () => scratch.git('status', '--porcelain', '--untracked-files=all'),
  };
}
