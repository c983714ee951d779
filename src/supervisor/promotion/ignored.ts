import { gitLines } from '../system/git.ts';

/** Those of the paths that Git ignores. Where Git cannot say, none. */
export async function ignoredAmong(root: string, paths: string[]): Promise<string[]> {
  return paths.length === 0 ? [] : gitLines(root, ['check-ignore', '--', ...paths]);
}
