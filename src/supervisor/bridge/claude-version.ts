import { execFile } from 'node:child_process';

const patienceMs = 20_000;

/** `2.1.358`, or nothing if the program fails, hangs or prints no version. */
export function claudeVersion(path: string, env: NodeJS.ProcessEnv, signal?: AbortSignal): Promise<string | undefined> {
  return new Promise((resolve) => {
    const options = { env, signal, timeout: patienceMs, killSignal: 'SIGKILL' } as const;
    const child = execFile(path, ['--version'], options, (error, output) =>
      resolve(error ? undefined : /\d+\.\d+\.\d+/.exec(output)?.[0]),
    );
    child.stdin?.end();
  });
}
