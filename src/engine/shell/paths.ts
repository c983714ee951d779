/** Where a path leads from `folder`. Undefined when that depends on something that the script does not show. */
export function pathFrom(folder: string | undefined, written: string): string | undefined {
  const path = written.replace(/^\$(?:HOME|\{HOME(?::?\?[^}]*)?\})(?=\/|$)/, '~');
  if (/[$`]/.test(path)) return undefined;
  if (/^(?:[/~]|[A-Z]:[\\/])/.test(path)) return normalize(path);
  return folder === undefined ? undefined : normalize(`${folder || '.'}/${path}`);
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

function normalize(path: string): string {
  const root = path.startsWith('/') ? '/' : '';
  const parts: string[] = [];
  for (const part of path.split('/')) {
    const canGoUp = parts.length > 0 ? !/^(?:\.\.|~)$/.test(parts.at(-1) ?? '') : root !== '';
    if (part === '..' && canGoUp) parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return root + parts.join('/') || '.';
}
