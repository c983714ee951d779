import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Wording } from '../../engine/messages/define.ts';
import { type Gaps, type Hit, safeText } from '../../engine/recall/hit.ts';
import { recallMessages } from '../../engine/recall/messages.ts';
import { type Page, paginate, readAround, readDialogue } from '../../engine/recall/reading.ts';
import { type Address, formatAddress, parseAddress } from '../../engine/transcript/address.ts';
import type { Transcript } from '../../engine/transcript/reader.ts';
import { inUserLanguage } from '../storage/language.ts';
import { maxLineBytes } from '../transcript/chunks.ts';
import { savedResultFiles, type TranscriptFile } from '../transcript/folders.ts';
import { loadConversation } from '../transcript/load.ts';
import { handoffsOf, partOf } from './parts.ts';
import { conversationsIn, type SearchScope, workspaceOf } from './scope.ts';

const keptMs = 10_000;

let latest: { key: string; transcript: Promise<Transcript> } | undefined;

/** The page that the address names. */
export async function read(scope: SearchScope, typed: string): Promise<Page> {
  const { address, hits, gaps } = await readWhole(scope, typed);
  const pages = paginate(hits);
  return {
    hits: pages[address.page - 1] ?? refuse(recallMessages.noSuchPage(pages.length)),
    number: address.page,
    pages: pages.length,
    nextAddress: address.page < pages.length ? formatAddress({ ...address, page: address.page + 1 }) : undefined,
    gaps,
  };
}

/** An address is only ever compared with what the scope lists, so it reaches nothing outside it. */
export async function readWhole(
  scope: SearchScope,
  typed: string,
): Promise<{ address: Address; hits: Hit[]; gaps: Gaps }> {
  const given = parseAddress(typed) ?? refuse(recallMessages.badAddress);
  const { files, deletedIds } = await conversationsIn(scope);
  const address = { ...given, sessionId: completeId(given, [...files.map((file) => file.sessionId), ...deletedIds]) };
  const file = files.find(({ sessionId }) => sessionId === address.sessionId);
  const gaps: Gaps = { badRows: 0, unreadFiles: 0, deletedTranscripts: file ? 0 : 1 };
  const hits = file ? await readTranscript(file, address, gaps) : await readHandoff(scope, address);
  if (hits.length === 0)
    refuse(file ? recallMessages.unknownAddress(typed.trim()) : recallMessages.deletedTranscripts(1));
  const part = await partOf(file ? await workspaceOf(file, scope) : scope.workspace, address.sessionId);
  return { address, hits: hits.map((hit) => ({ ...hit, part: part?.number })), gaps };
}

function completeId(address: Address, sessionIds: string[]): string {
  if (sessionIds.includes(address.sessionId)) return address.sessionId;
  const [only, other] = new Set(sessionIds.filter((id) => id.startsWith(address.sessionId.toLowerCase())));
  if (other) refuse(recallMessages.ambiguousAddress(address.sessionId));
  return only ?? refuse(recallMessages.unknownAddress(formatAddress(address)));
}

async function readTranscript(file: TranscriptFile, address: Address, gaps: Gaps): Promise<Hit[]> {
  const { sessionId, path } = file;
  if (address.file) return readSaved(path, address);
  const { entries, badRows } = await loadOnce(file);
  gaps.badRows = badRows;
  return address.row ? readAround(sessionId, entries, address.row) : readDialogue(sessionId, entries);
}

/** A cursor that moves through hits, like a model that turns pages, asks for one conversation many times over. */
function loadOnce({ path, bytes }: TranscriptFile): Promise<Transcript> {
  const key = `${path} ${bytes}`;
  if (latest?.key !== key) {
    latest = { key, transcript: loadConversation(path) };
    setTimeout(() => {
      if (latest?.key === key) latest = undefined;
    }, keptMs).unref();
  }
  return latest.transcript;
}

async function readSaved(transcriptPath: string, address: Address): Promise<Hit[]> {
  const path = (await savedResultFiles(transcriptPath)).find((saved) => basename(saved) === address.file);
  if (!path) return [];
  const { size, mtimeMs } = await stat(path);
  if (size > maxLineBytes) refuse(recallMessages.tooLarge(maxLineBytes / 2 ** 20));
  return [{ ...placeOf(address), role: 'tool', atMs: mtimeMs, text: safeText(await readFile(path, 'utf8')) }];
}

async function readHandoff({ workspace }: SearchScope, address: Address): Promise<Hit[]> {
  for await (const { id, text, createdMs } of handoffsOf(workspace, [address.sessionId])) {
    if (address.file && address.file !== id) continue;
    return [
      { ...placeOf({ ...address, row: undefined, file: id }), role: 'summary', atMs: createdMs, text: safeText(text) },
    ];
  }
  return [];
}

function placeOf(address: Address) {
  return { sessionId: address.sessionId, address: formatAddress({ ...address, page: 1 }) };
}

function refuse(reason: Wording): never {
  throw new Error(inUserLanguage(reason));
}
