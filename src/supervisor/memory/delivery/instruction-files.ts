import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { MemoryEntry } from '../../../engine/memory/entry/entry.ts';
import type { ListedFile } from '../../../engine/memory/events.ts';
import type { InstructionFile } from '../../../engine/text/coverage.ts';
import { claudeConfigFolder } from '../../settings/claude-settings.ts';
import { readText } from '../../storage/read.ts';
import type { Workspace } from '../../storage/workspace.ts';

const projectFiles = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md'];
const maxInstructionBytes = 1024 * 1024;
/** Claude Code loads no more of its own MEMORY.md than this. */
const memoryIndexLines = 200;

/**
 * The instruction files that Claude Code `listed`, or the usual ones while it has listed none. A listed file that comes
 * with its content is taken as the conversation got it, whatever the disk holds by now.
 */
export async function readInstructionFiles(workspace: Workspace, listed?: ListedFile[]): Promise<InstructionFile[]> {
  const indexes = inClaudeMemory(workspace, 'MEMORY.md');
  const known = new Map((listed ?? []).map(({ path, content }) => [path, content]));
  const files: InstructionFile[] = [];
  for (const path of new Set([...(listed ? known.keys() : usualFiles(workspace)), ...indexes])) {
    const text = known.get(path) ?? (await readQuietly(path));
    if (text === undefined) continue;
    const loaded = indexes.includes(path) ? text.split('\n', memoryIndexLines).join('\n') : text;
    files.push({ path, content: loaded.replace(/<!--[\s\S]*?(?:-->|$)/g, '') });
  }
  return files;
}

/** The skills that entries were promoted to, as far as this working tree has them. */
export async function readSkillFiles({ worktree }: Workspace, entries: MemoryEntry[]): Promise<InstructionFile[]> {
  const files: InstructionFile[] = [];
  for (const { promotion } of entries) {
    if (!worktree || promotion?.status !== 'promoted' || !promotion.path.endsWith('/SKILL.md')) continue;
    const content = await readQuietly(join(worktree, promotion.path));
    if (content !== undefined) files.push({ path: promotion.path, content });
  }
  return files;
}

/** The notes that the ctx-handoff plugin kept for this workspace. */
export function findPluginNotes(workspace: Workspace): string | undefined {
  return inClaudeMemory(workspace, 'ctx-handoff.md').find((path) => existsSync(path));
}

/** Claude Code reads AGENTS.md by itself only where it finds none of its own files. */
function usualFiles({ cwd, worktree = cwd }: Workspace): string[] {
  const inProject = [cwd, worktree].flatMap((folder) => {
    const own = projectFiles.map((name) => join(folder, name)).filter((path) => existsSync(path));
    return own.length > 0 ? own : [join(folder, 'AGENTS.md')];
  });
  return [...inProject, join(claudeConfigFolder(process.env), 'CLAUDE.md')];
}

/** These files are not ours to report on. Without one, the worst is a note that repeats it. */
async function readQuietly(path: string): Promise<string | undefined> {
  return (await readText(path, maxInstructionBytes).catch(() => undefined))?.text;
}

function inClaudeMemory({ cwd, root }: Workspace, name: string): string[] {
  return [cwd, root].map((folder) =>
    join(claudeConfigFolder(process.env), 'projects', folder.replace(/[^A-Za-z0-9]/g, '-'), 'memory', name),
  );
}
