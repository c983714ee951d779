import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  expiredRecords,
  type HandoffRecord,
  headOf,
  type RecordHead,
  recordIdPattern,
  recordSchema,
} from '../../engine/handoff/content/record.ts';
import { handoffMessages } from '../../engine/handoff/messages.ts';
import { redactDeep } from '../../engine/redaction/redact.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { namesIn } from '../storage/folder.ts';
import { formatJsonFile, jsonFile } from '../storage/json-file.ts';
import { inUserLanguage } from '../storage/language.ts';
import { fileStamp } from '../storage/stamp.ts';
import type { Workspace } from '../storage/workspace.ts';
import { writeAtomic } from '../storage/write.ts';
import { maxChainBytes } from './chains.ts';
import { recordsFolder } from './folders.ts';

const version = 1;
const knownHeads = new Map<string, { stamp: string; head: RecordHead }>();

export interface Listing {
  /** Newest first. */
  records: RecordHead[];
  /** One message for each file that could not be read. Such a file is kept. */
  problems: string[];
}

export async function saveRecord(workspace: Workspace, record: HandoffRecord): Promise<void> {
  await writeAtomic(recordFile(workspace, record.id).path, formatJsonFile(redacted(record), version));
}

export function readRecord(workspace: Workspace, id: string): Promise<HandoffRecord> {
  return recordFile(workspace, id).read();
}

export function readRecordSync(workspace: Workspace, id: string): HandoffRecord {
  return recordFile(workspace, id).readSync();
}

export function updateRecord(
  workspace: Workspace,
  id: string,
  change: (record: HandoffRecord) => HandoffRecord,
): Promise<HandoffRecord> {
  return recordFile(workspace, id).update((record) => redacted(change(record)));
}

export async function listRecords(workspace: Workspace): Promise<Listing> {
  const names = await namesIn(recordsFolder(workspace));
  const listing: Listing = { records: [], problems: [] };
  for (const id of names.map((name) => name.replace(/\.json$/, '')).filter((name) => recordIdPattern.test(name))) {
    try {
      listing.records.push(await readHead(workspace, id));
    } catch (error) {
      listing.problems.push(errorMessage(error));
    }
  }
  listing.records.sort((first, second) => second.createdMs - first.createdMs);
  return listing;
}

/** A delivered handoff outdates the earlier ones of its chain, which resend must then not pick. */
export async function settleRecord(workspace: Workspace, id: string, state: 'delivered' | 'superseded'): Promise<void> {
  const settled = await updateRecord(workspace, id, (record) =>
    record.state === 'delivered' ? record : { ...record, state },
  );
  const { records } = await listRecords(workspace);
  for (const other of state === 'delivered' ? records : []) {
    const isOutdated =
      other.chainId === settled.chain.id && other.state === 'undelivered' && other.createdMs < settled.createdMs;
    if (isOutdated) await updateRecord(workspace, other.id, (record) => ({ ...record, state: 'superseded' }));
  }
  await pruneRecords(workspace);
}

/** Deletes the records that have expired, and lists the rest. */
export async function pruneRecords(workspace: Workspace): Promise<Listing> {
  const { records, problems } = await listRecords(workspace);
  const expired = expiredRecords(records, Date.now());
  for (const { id } of expired) await rm(recordFile(workspace, id).path, { force: true });
  return { records: records.filter((record) => !expired.includes(record)), problems };
}

/** Every delivery lists all the records, and each holds a whole chain: only a file that changed is parsed again. */
async function readHead(workspace: Workspace, id: string): Promise<RecordHead> {
  const file = recordFile(workspace, id);
  const stamp = fileStamp(file.path);
  const known = knownHeads.get(file.path);
  if (known?.stamp === stamp) return known.head;
  const head = headOf(await file.read());
  knownHeads.set(file.path, { stamp, head });
  return head;
}

function recordFile(workspace: Workspace, id: string) {
  const missing = () => {
    throw new Error(inUserLanguage(handoffMessages.noSuchRecord(id)));
  };
  // The id can come from a command line, and must never become another path.
  if (!recordIdPattern.test(id)) missing();
  const format = { version, schema: recordSchema, empty: missing, maxBytes: 2 * maxChainBytes };
  return jsonFile<HandoffRecord>(join(recordsFolder(workspace), `${id}.json`), format);
}

/** The folder is matched on resend, so it stays as it is. */
function redacted(record: HandoffRecord): HandoffRecord {
  return { ...redactDeep(record), folder: record.folder };
}
