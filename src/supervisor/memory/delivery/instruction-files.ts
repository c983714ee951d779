import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { InstructionFile } from '../../../engine/text/coverage.ts';
import { claudeConfigFolder } from '../../settings/claude-settings.ts';
import { readText } from '../../storage/read.ts';
import type { Workspace } from '../../storage/workspace.ts';

const projectFiles = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', 'AGENTS.md'];
const maxInstructionBytes = 1024 * 1024;
/** Claude Code loads no more of its own MEMORY.md than this. */
const memoryIndexLines = 200;

/** The usual instruction files, and the `listed` ones that Claude Code reported. */
export async function readInstructionFiles(workspace: Workspace, listed: string[]): Promise<InstructionFile[]> {
  const folders = [workspace.cwd, workspace.worktree ?? workspace.cwd];
  const indexes = inClaudeMemory(workspace, 'MEMORY.md');
  const usual = folders.flatMap((folder) => projectFiles.map((name) => join(folder, name)));
  const files: InstructionFile[] = [];
  for (const path of new Set([...usual, join(claudeConfigFolder(process.env), 'CLAUDE.md'), ...indexes, ...listed])) {
    // These files are not ours to report on. Without one, the worst is a note that repeats it.
    const text = (await readText(path, maxInstructionBytes).catch(() => undefined))?.text;
    if (text === undefined) continue;
    const loaded = indexes.includes(path) ? text.split('\n', memoryIndexLines).join('\n') : text;
    files.push({ path, content: loaded.replace(/<!--[\s\S]*?(?:-->|$)/g, '') });
  }
  return files;
}

/** The notes that the ctx-handoff plugin kept for this workspace. */
export function findPluginNotes(workspace: Workspace): string | undefined {
  return inClaudeMemory(workspace, 'ctx-handoff.md').find((path) => existsSync(path));
}

function inClaudeMemory({ cwd, root }: Workspace, name: string): string[] {
  return [cwd, root].map((folder) =>
    join(claudeConfigFolder(process.env), 'projects', folder.replace(/[^A-Za-z0-9]/g, '-'), 'memory', name),
  );
}
