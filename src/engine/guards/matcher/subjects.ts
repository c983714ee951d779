import type { ToolCall } from '../guard.ts';
import type { Target } from '../tools.ts';

/** The texts that a pattern is tried against, the one to show first. Empty when the call lacks the field. */
export function subjectsOf(call: ToolCall, target: Target): string[] {
  const values = target.field === undefined ? Object.values(call.input) : valuesAt(call.input, target.field);
  if (target.field !== undefined && values.length === 0) return [];
  const text = values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))).join('\n');
  return target.kind === 'path' ? pathSpellings(text, call.folders ?? []) : [text];
}

/** `edits.new_string` reads that field of every edit. */
function valuesAt(input: Record<string, unknown>, field: string): unknown[] {
  let values: unknown[] = [input];
  for (const key of field.split('.')) {
    values = values.flatMap((value) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : [],
    );
  }
  return values.filter((value) => value !== undefined && value !== null);
}

function pathSpellings(path: string, folders: string[]): string[] {
  const base = folders.at(-1);
  const absolute = resolveDots(base === undefined || path.startsWith('/') ? path : `${base}/${path}`);
  const relative = folders
    .map((folder) => folder.replace(/\/?$/, '/'))
    .flatMap((folder) => (absolute.startsWith(folder) ? [absolute.slice(folder.length)] : []));
  return [...new Set([...relative, absolute])];
}

function resolveDots(path: string): string {
  const kept: string[] = [];
  for (const segment of path.split('/')) {
    if (segment === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (segment !== '.' && segment !== '') kept.push(segment);
  }
  return (path.startsWith('/') ? '/' : '') + kept.join('/');
}
