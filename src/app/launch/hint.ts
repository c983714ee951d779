const shellWord = String.raw`(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+`;
const pluginFlag = new RegExp(` --plugin-dir[ =](${shellWord})`, 'g');

/** Turns Claude Code's `claude --resume ID` into ours, without the plugin folder that we added. */
export function rewordHint(line: string, ourArgs: string[]): string | undefined {
  if (!/^\s*(?:cd .* && )?claude (?:.* )?--resume\b/.test(line)) return undefined;
  const unquoted = (text: string) => text.replace(/['"\\]/g, '');
  const isOurs = (folder: string) => ourArgs.some((arg) => unquoted(arg) === unquoted(folder));
  return line
    .replace(/(^\s*| && )claude /, '$1ctx-claude ')
    .replace(pluginFlag, (flag, folder) => (isOurs(folder) ? '' : flag));
}
