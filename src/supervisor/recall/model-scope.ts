// What the model may read, through Recall or through a `ctx search` that it runs.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { sessionId } from '../../engine/conversation/reports.ts';
import type { RunnerContext } from '../session/runner.ts';
import { type Environment, findWorkspace, type Workspace } from '../storage/workspace.ts';
import { projectsFolder } from '../transcript/folders.ts';
import type { SearchScope } from './scope.ts';

const grantSchema = z.object({
  kind: z.enum(['chain', 'project', 'off']),
  sessionId,
  directory: z.string(),
  transcriptPath: z.string(),
});

type Grant = z.infer<typeof grantSchema>;

/** Undefined when the user has switched it off. */
export function scopeOfModel(context: RunnerContext): SearchScope | undefined {
  return scopeOf(grantOf(context), context.workspace, process.env);
}

/** A command's own flags and folder are the model's to choose, so it takes its scope from the program that hosts it. */
export function publishScope(context: RunnerContext): void {
  try {
    if (context.socketPath) writeFileSync(grantPath(context.socketPath), JSON.stringify(grantOf(context)));
  } catch {
    // The temporary folder is full or gone. The command then goes by the settings files.
  }
}

/** For a command inside a hosted conversation. `setting` counts only where the host has published nothing. */
export function hostedScope(env: Environment, workspace: Workspace, setting: Grant['kind']): SearchScope | undefined {
  const published = readGrant(env.CTX_CLAUDE_SOCKET ?? '');
  if (published) return scopeOf(published, findWorkspace(published.directory, env), env);
  const current = sessionId.safeParse(env.CLAUDE_CODE_SESSION_ID).data ?? 'unknown';
  return scopeOf({ kind: setting, sessionId: current, directory: workspace.cwd, transcriptPath: '' }, workspace, env);
}

function grantOf({ settings, conversation, workspace }: RunnerContext): Grant {
  const { id, transcriptPath } = conversation();
  return { kind: settings()['recall.scope'], sessionId: id, directory: workspace.cwd, transcriptPath };
}

function scopeOf(
  { kind, sessionId, transcriptPath }: Grant,
  workspace: Workspace,
  env: Environment,
): SearchScope | undefined {
  return kind === 'off' ? undefined : { kind, sessionId, workspace, projects: projectsFolder(env, transcriptPath) };
}

function readGrant(socketPath: string): Grant | undefined {
  try {
    return grantSchema.parse(JSON.parse(readFileSync(grantPath(socketPath), 'utf8')));
  } catch {
    // The host has ended, and its conversation runs on in the background.
    return undefined;
  }
}

/** The socket's folder is private, and goes when the program ends. */
function grantPath(socketPath: string): string {
  return join(dirname(socketPath), 'recall.json');
}
