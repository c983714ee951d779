import { rmSync } from 'node:fs';
import type { TerminalsEffect } from '../../engine/terminals/events.ts';
import type { Standing } from '../../engine/terminals/terminal.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { debugLog } from '../log/debug-log.ts';
import { checkoutOf, headFileOf } from '../memory/progress/checkout.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { watchPath } from '../storage/watch.ts';
import { findWorkspace, type Workspace } from '../storage/workspace.ts';
import { gitLines } from '../system/git.ts';
import { createQueue } from '../system/queue.ts';
import { readTerminals, saveTerminal, terminalPath, terminalsFolder } from './store.ts';

/** A turn's end changes several things in a row, and they make one write. */
const gatherMs = 150;
/** A terminal that is killed changes no file, so one that is said to be waiting is looked at again. */
const recheckMs = 3000;

export function createTerminalsRunner(context: RunnerContext): Runner<TerminalsEffect> {
  const { workspace, socketPath, conversation, dispatch, signal } = context;
  const queue = createQueue();
  // This conversation loses nothing by a fault here, and other features report a disk that is full.
  const inTurn = (work: () => Promise<void>) =>
    queue(work).catch((error) => debugLog(`terminals: ${errorMessage(error)}`));
  let unsaved: Standing | undefined;
  let recheck: NodeJS.Timeout | undefined;
  let located = '';
  let head: { path: string; watch: AbortController } | undefined;

  async function save(): Promise<void> {
    const standing = unsaved;
    unsaved = undefined;
    if (standing && !signal.aborted) await saveTerminal(workspace, { ...standing, pid: process.pid, socketPath });
  }

  async function readOthers(): Promise<void> {
    const others = await readTerminals(workspace);
    dispatch({ type: 'terminals/read', others });
    clearTimeout(recheck);
    if (others.some(({ state }) => state === 'waiting')) recheck = setTimeout(inTurn, recheckMs, readOthers).unref();
  }

  async function locate(): Promise<void> {
    const here = findWorkspace(conversation().directory ?? workspace.cwd, process.env);
    if (here.worktree) watchHead(await headFileOf(here.worktree));
    const whereabouts = { directory: here.cwd, branch: await branchOf(here) };
    if (JSON.stringify(whereabouts) !== located) dispatch({ type: 'terminals/located', whereabouts });
    located = JSON.stringify(whereabouts);
  }

  /** The user may switch branches in another shell, with no turn to tell us. */
  function watchHead(path: string): void {
    if (path === head?.path) return;
    head?.watch.abort();
    head = { path, watch: new AbortController() };
    watchPath(path, () => inTurn(locate), head.watch.signal);
  }

  watchPath(terminalsFolder(workspace), () => inTurn(readOthers), signal);
  return {
    'terminals/locate': () => inTurn(locate),
    // The first write also raises the watch, and so the first reading of the others.
    'terminals/publish'({ standing }) {
      if (!unsaved) setTimeout(inTurn, gatherMs, save).unref();
      unsaved = standing;
    },
    close() {
      head?.watch.abort();
      rmSync(terminalPath(workspace, process.pid), { force: true });
    },
  };
}

async function branchOf(here: Workspace): Promise<string | undefined> {
  const { branch } = await checkoutOf(here);
  // A repository that keeps its references in a reftable has this placeholder in HEAD.
  return branch === '.invalid' ? (await gitLines(here.cwd, ['branch', '--show-current']))[0] : branch;
}
