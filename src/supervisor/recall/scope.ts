import { basename, dirname } from 'node:path';
import { parseRow } from '../../engine/transcript/row.ts';
import { findWorkspace, type Workspace } from '../storage/workspace.ts';
import { gitLines } from '../system/git.ts';
import { linesOf, readChunks } from '../transcript/chunks.ts';
import { folderNameOf, listTranscripts, type TranscriptFile } from '../transcript/folders.ts';
import { hostedSessions, sessionsOfChain } from './parts.ts';

/** Which conversations may be read. `chain` is that of `sessionId`, and `project` is the workspace with its worktrees. */
export type SearchScope = { workspace: Workspace; projects: string } & (
  | { kind: 'chain'; sessionId: string }
  | { kind: 'project' | 'all' }
);

export interface Conversations {
  /** Newest first. */
  files: TranscriptFile[];
  /** Those that we hosted, and whose transcripts are gone. */
  deletedIds: string[];
}

const startDirectories = new Map<string, string>();

export async function conversationsIn(scope: SearchScope): Promise<Conversations> {
  const { workspace, projects } = scope;
  const hosted =
    scope.kind === 'chain' ? await sessionsOfChain(workspace, scope.sessionId) : await hostedSessions(workspace);
  const files =
    scope.kind === 'project'
      ? await ofWorkspace(scope, hosted)
      : await listTranscripts(projects, (_folder, sessionId) => scope.kind === 'all' || hosted.has(sessionId));
  const foundIds = new Set(files.map(({ sessionId }) => sessionId));
  // A conversation has no transcript until its first message.
  if (scope.kind === 'chain') foundIds.add(scope.sessionId);
  return { files, deletedIds: [...hosted].filter((sessionId) => !foundIds.has(sessionId)) };
}

/** The workspace whose store knows this conversation, if any does. */
export async function workspaceOf(file: TranscriptFile, scope: SearchScope): Promise<Workspace> {
  const directory = scope.kind === 'all' ? await startDirectoryOf(file) : undefined;
  return directory ? findWorkspace(directory, process.env) : scope.workspace;
}

/** Where the conversation began, and so where Claude Code finds it again. */
export async function startDirectoryOf({ path }: TranscriptFile): Promise<string | undefined> {
  const directory = startDirectories.get(path) ?? (await readDirectory(path).catch(() => undefined));
  if (directory) startDirectories.set(path, directory);
  return directory;
}

async function ofWorkspace({ workspace, projects }: SearchScope, hosted: Set<string>): Promise<TranscriptFile[]> {
  const listed = workspace.worktree ? await gitLines(workspace.root, ['worktree', 'list', '--porcelain']) : [];
  const worktrees = listed.flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? []);
  const trees = [workspace.root, workspace.cwd, ...worktrees].map(folderNameOf);
  const likely = await listTranscripts(
    projects,
    (folder, sessionId) => hosted.has(sessionId) || trees.some((tree) => folder.startsWith(tree)),
  );

  /** A folder's name cannot tell `/app/web` from its neighbour `/app-web`, but the directory in its rows can. */
  async function belongs(file: TranscriptFile): Promise<boolean> {
    if (hosted.has(file.sessionId)) return true;
    const folder = basename(dirname(file.path));
    const directory = await startDirectoryOf(file);
    const wasMoved = directory === undefined || !folder.startsWith(folderNameOf(directory));
    if (wasMoved) return trees.includes(folder);
    return worktrees.includes(directory) || findWorkspace(directory, process.env).root === workspace.root;
  }

  const files = [];
  for (const file of likely) if (await belongs(file)) files.push(file);
  return files;
}

/** The first rows nearly always name it. */
const firstReadBytes = 32 * 1024;

async function readDirectory(path: string): Promise<string | undefined> {
  for await (const chunk of readChunks(path, () => {}, { chunkBytes: firstReadBytes })) {
    for (const line of linesOf(chunk)) {
      const directory = line.includes('"cwd"') ? parseRow(line.toString())?.cwd : undefined;
      if (directory) return directory;
    }
  }
  return undefined;
}
