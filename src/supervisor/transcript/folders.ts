import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { claudeConfigFolder } from '../settings/claude-settings.ts';
import type { Environment } from '../storage/workspace.ts';

export interface TranscriptFile {
  sessionId: string;
  path: string;
  changedMs: number;
  bytes: number;
}

/** Claude Code cuts a longer folder name here, and adds a hash. */
const maxFolderNameLength = 200;
/** Old releases kept subagents' files beside the conversations. */
const transcriptName = /^(?!agent-)([\w-]{1,80})\.jsonl$/;

/** Holds a folder of transcripts for each directory in which Claude Code has run. */
export function projectsFolder(env: Environment, knownTranscript = ''): string {
  return knownTranscript ? dirname(dirname(knownTranscript)) : join(claudeConfigFolder(env), 'projects');
}

/** How the name of a directory's folder starts. Two directories can share it: `/a/b-c` and `/a/b/c`. */
export function folderNameOf(directory: string): string {
  return directory
    .normalize('NFC')
    .replace(/[^a-zA-Z0-9]/g, '-')
    .slice(0, maxFolderNameLength);
}

/** Newest first. */
export async function listTranscripts(
  projects: string,
  isWanted: (folderName: string, sessionId: string) => boolean,
): Promise<TranscriptFile[]> {
  const inFolder = async (folderName: string) => {
    const names = await namesOrNone(join(projects, folderName));
    const sessionIds = names.flatMap((name) => transcriptName.exec(name)?.[1] ?? []);
    const wanted = sessionIds.filter((sessionId) => isWanted(folderName, sessionId));
    return Promise.all(wanted.map((sessionId) => fileAt(join(projects, folderName, `${sessionId}.jsonl`), sessionId)));
  };
  const files = await Promise.all((await namesOrNone(projects)).map(inFolder));
  return files.flat(2).sort((first, second) => second.changedMs - first.changedMs);
}

export async function subagentFiles(transcriptPath: string): Promise<string[]> {
  const folder = besideTranscript(transcriptPath, 'subagents');
  const names = await namesOrNone(folder, true);
  return names.filter((name) => /^agent-.*\.jsonl$/.test(basename(name))).map((name) => join(folder, name));
}

/** Results too large for the transcript. Images and documents are kept there too, and are left out. */
export async function savedResultFiles(transcriptPath: string): Promise<string[]> {
  const folder = besideTranscript(transcriptPath, 'tool-results');
  return (await namesOrNone(folder)).filter((name) => /\.(txt|json)$/.test(name)).map((name) => join(folder, name));
}

function besideTranscript(transcriptPath: string, name: string): string {
  return join(transcriptPath.replace(/\.jsonl$/, ''), name);
}

async function fileAt(path: string, sessionId: string): Promise<TranscriptFile[]> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? [{ sessionId, path, changedMs: stats.mtimeMs, bytes: stats.size }] : [];
}

/** These folders are another program's. Most conversations have none of their own, and any can go at any moment. */
function namesOrNone(folder: string, recursive = false): Promise<string[]> {
  return readdir(folder, { recursive }).catch(() => []);
}
