import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Scratch, Subscription } from '../../src/app/demo/scratch.ts';
import { underManagedSettings } from './managed.ts';
import { claudePath, programPath } from './paths.ts';

export interface CommandOptions {
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
  /** Without it the environment names no API and holds no key. */
  apiUrl?: string;
  /** Needs `apiUrl`. */
  subscription?: Subscription;
  managedSettings?: Record<string, unknown>;
}

/** Runs the built program in a scratch, with no terminal. */
export async function runProgram(scratch: Scratch, args: string[], options: CommandOptions = {}) {
  const env: Record<string, string> = {
    ...scratch.environment(options.apiUrl ?? '', options.apiUrl ? options.subscription : undefined),
    CTX_CLAUDE_BIN: claudePath,
  };
  if (!options.apiUrl) {
    delete env.ANTHROPIC_BASE_URL;
    delete env.ANTHROPIC_API_KEY;
  }
  const line = underManagedSettings(scratch, options.managedSettings, {
    command: process.execPath,
    args: [programPath, ...args],
  });
  const child = spawn(line.command, line.args, {
    cwd: options.cwd ?? scratch.project,
    env: { ...env, ...options.env },
    timeout: 120_000,
  });
  // A command that reads no input may close the pipe first.
  child.stdin.on('error', () => {}).end(options.input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function runCtx(scratch: Scratch, ...args: string[]) {
  return runProgram(scratch, ['ctx', ...args]);
}
