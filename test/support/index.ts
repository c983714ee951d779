import { expect, onTestFinished } from 'vitest';
import type { Script } from '../../src/app/demo/api/reply.ts';
import { type ScriptedApi, startScriptedApi } from '../../src/app/demo/api/server.ts';
import type { Scratch } from '../../src/app/demo/scratch.ts';
import { createProject, type LaunchOptions, type Session, startSession } from './session.ts';
import { openTerminal, type TerminalOptions, type TestTerminal } from './terminal.ts';

export { badSummaries } from './bad-summaries.ts';
export { runCtx, runProgram } from './command.ts';
export { canManageSettings } from './managed.ts';
export { claudePath, programPath, repositoryRoot } from './paths.ts';
export { descendantsOf, isRunning } from './processes.ts';
export { findProgram } from './programs.ts';
export { held, until } from './wait.ts';
export type { Scratch };

/** `startSession`, closed when the test finishes. A script that threw fails the test, and so does a refusal. */
export async function launch(options?: LaunchOptions): Promise<Session> {
  const session = await startSession(options);
  onTestFinished(async () => {
    await session.close();
    expect(session.api.errors).toEqual([]);
  });
  return session;
}

/** The scripted API by itself, closed and checked as `launch` does. */
export async function useScriptedApi(script?: Script): Promise<ScriptedApi> {
  const api = await startScriptedApi(script);
  onTestFinished(async () => {
    await api.close();
    expect(api.errors).toEqual([]);
  });
  return api;
}

/** A scratch home and git project, removed when the test finishes. */
export function useScratch(files?: Record<string, string>): Scratch {
  const scratch = createProject(files);
  onTestFinished(scratch.remove);
  return scratch;
}

/** Any program in an emulated terminal, ended when the test finishes. */
export function useTerminal(options: TerminalOptions): TestTerminal {
  const terminal = openTerminal(options);
  onTestFinished(terminal.kill);
  return terminal;
}
