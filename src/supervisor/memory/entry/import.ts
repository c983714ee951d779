import { type PluginNotes, readPluginNotes } from '../../../engine/memory/ctx-handoff/read.ts';
import { type EntryDraft, maxBodyLength } from '../../../engine/memory/entry/entry.ts';
import { exportVersion } from '../../../engine/memory/entry/export.ts';
import {
  exportedEntries,
  importDrafts,
  maxImportEntries,
  maxImportLines,
} from '../../../engine/memory/entry/import.ts';
import type { Text } from '../../../engine/messages/table.ts';
import { localDate } from '../../../engine/text/moments.ts';
import { clip } from '../../../engine/text/plain.ts';
import { parseJsonFile } from '../../storage/json-file.ts';
import { readText } from '../../storage/read.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { settleImportOffer } from '../ctx-handoff/offer.ts';
import { changeEntries } from './store.ts';

export interface ImportReport {
  added: number;
  skipped: number;
  /** What the file holds that did not become an entry. */
  warnings: string[];
}

/** Room for the most entries that an import takes, each with a body at its limit. */
const maxImportBytes = 256 * 1024 * 1024;
const maxSectionNameLength = 60;

/** Only ever reads the file at `path`. */
export async function importFile(
  workspace: Workspace,
  path: string,
  mustWait: boolean,
  text: Text,
): Promise<ImportReport> {
  const words = text.memory;
  const saved = await readText(path, maxImportBytes);
  if (!saved) throw new Error(words.noSuchFile(path));
  const isJson = /\.json$/i.test(path) || saved.text.trimStart().startsWith('{');
  if (!isJson && saved.text.split('\n', maxImportLines + 1).length > maxImportLines)
    throw new Error(words.tooManyLines(path, maxImportLines));
  const notes = isJson ? readExport(path, saved.text) : readPluginNotes(saved.text);
  if (!notes) throw new Error(words.notPluginNotes(path));
  if (notes.drafts.length > maxImportEntries) throw new Error(words.tooManyEntries(path, maxImportEntries));

  const today = localDate(Date.now());
  const { changed, skipped, tooLong } = await changeEntries(workspace, (stored) =>
    importDrafts(notes.drafts, { ...stored, today, mustWait }),
  );
  await settleImportOffer(workspace);
  const warnings = [
    ...(notes.otherSections.length > 0
      ? [words.sectionsSkipped(notes.otherSections.map((name) => clip(name, maxSectionNameLength)))]
      : []),
    ...(notes.strayLines.length > 0 ? [words.linesSkipped(notes.strayLines)] : []),
    ...tooLong.map((title) => words.bodyTooLong(title, maxBodyLength)),
  ];
  return { added: changed.length, skipped, warnings };
}

function readExport(path: string, json: string): PluginNotes {
  const { entries } = parseJsonFile<{ entries: EntryDraft[] }>(path, json, {
    version: exportVersion,
    schema: exportedEntries,
  });
  return { drafts: entries, otherSections: [], strayLines: [] };
}
