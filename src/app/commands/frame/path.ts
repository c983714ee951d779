import { homeFolder } from '../../../supervisor/storage/workspace.ts';

/** `~/shop` for a folder under the home folder. */
export function shortPath(path: string): string {
  const home = homeFolder(process.env);
  return `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}
