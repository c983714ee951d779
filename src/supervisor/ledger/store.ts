import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { emptyDay, type LedgerDay, ledgerDay } from '../../engine/ledger/day.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { dayMs, localDate } from '../../engine/text/moments.ts';
import { namesIn } from '../storage/folder.ts';
import { type JsonFile, jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';

export interface LedgerDays {
  /** By name, oldest first. */
  days: Map<string, LedgerDay>;
  /** One message for each file that could not be read. */
  problems: string[];
}

/** Long enough for a report on a whole year. */
const keptDays = 400;

/** The ledger is the user's and not a workspace's, so that every terminal shares one cap. */
export function dayFile(workspace: Workspace, name: string): JsonFile<LedgerDay> {
  return jsonFile(join(ledgerFolder(workspace), `${name}.json`), { version: 1, schema: ledgerDay, empty: emptyDay });
}

export async function readDays(workspace: Workspace, fromMs: number): Promise<LedgerDays> {
  const firstName = localDate(fromMs);
  const read: LedgerDays = { days: new Map(), problems: [] };
  for (const name of await dayNames(workspace)) {
    if (name < firstName) continue;
    try {
      read.days.set(name, await dayFile(workspace, name).read());
    } catch (error) {
      read.problems.push(errorMessage(error));
    }
  }
  return read;
}

export async function pruneDays(workspace: Workspace, nowMs: number): Promise<void> {
  const firstName = localDate(nowMs - keptDays * dayMs);
  const old = (await dayNames(workspace)).filter((name) => name < firstName);
  await Promise.all(old.map((name) => rm(dayFile(workspace, name).path, { force: true })));
}

function ledgerFolder(workspace: Workspace): string {
  return join(workspace.userDataDir, 'ledger');
}

async function dayNames(workspace: Workspace): Promise<string[]> {
  const names = await namesIn(ledgerFolder(workspace));
  return names.flatMap((name) => name.match(/^\d{4}-\d\d-\d\d(?=\.json$)/) ?? []);
}
