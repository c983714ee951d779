// The main conversation's rows, each read once.
import type { EngineInterface, SessionMessage } from 'claude-code';
import { newestMessages } from '../link/trim.ts';

/** More than a response has before its first call. */
const responseRows = 30;

let lastRowId: string | undefined;

export async function skipStoredRows($: EngineInterface): Promise<void> {
  lastRowId = (await newestMessages($, 1))[0]?.uuid;
}

/** A compaction stores the rows that it keeps a second time, and they would be read as new. */
export function forgetLastRow(): void {
  lastRowId = undefined;
}

/** Where the last row is gone or unknown, only a response that is known to stand at the end can be told from old rows. */
export async function readNewRows($: EngineInterface, endsInResponse: boolean): Promise<SessionMessage[]> {
  const later = lastRowId === undefined ? undefined : await $.session.messages({ after: lastRowId });
  const rows = Array.isArray(later) ? later : endsInResponse ? await newestResponse($) : [];
  lastRowId = rows.at(-1)?.uuid ?? lastRowId;
  return rows;
}

async function newestResponse($: EngineInterface): Promise<SessionMessage[]> {
  const rows = await newestMessages($, responseRows);
  const upToLast = rows.slice(0, rows.findLastIndex((row) => row.role === 'assistant') + 1);
  return upToLast.slice(upToLast.findLastIndex((row) => row.role === 'user') + 1);
}
