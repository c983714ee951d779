import { execFile } from 'node:child_process';

const timeoutMs = 5000;

/** Those of the paths that Git ignores. Where Git cannot say, none. */
export function ignoredAmong(root: string, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return Promise.resolve([]);
  const args = ['-c', 'core.quotePath=false', 'check-ignore', '--', ...paths];
  return new Promise((resolve) => {
    execFile('git', args, { cwd: root, timeout: timeoutMs }, (_error, output) =>
      resolve(output.split('\n').filter(Boolean)),
    );
  });
}
