import { pathFrom } from '../shell/paths.ts';
import type { FileChange, FinishedCall } from './work.ts';

const editTool = /^(?:Edit|MultiEdit|Write|NotebookEdit)$/;
/** An MCP tool is known only by its name and by having a path among its arguments. */
const editVerb = /\b(?:edit|write|replace|insert|patch|append|create|update|save|apply)\b|\bdelete (?:lines|symbol)/;
const deleteVerb = /\b(?:delete|remove) (?:file|directory|folder)/;
const moveVerb = /\b(?:move|rename) (?:file|directory|folder)/;
const pathFields = [
  'file_path',
  'filePath',
  'notebook_path',
  'relative_path',
  'pathInProject',
  'target_file',
  'path',
  'file',
];
/** These arguments mean that the path is on a server. */
const remoteFields = ['repo', 'owner', 'project_id', 'bucket', 'url', 'method'];

/** What a successful call of an edit tool, Claude Code's own or an MCP server's, did to files. */
export function changesByTool({ tool, input, text }: FinishedCall, cwd: string): FileChange[] {
  const pathIn = (fields: string[]) => {
    const path = fields.map((field) => input[field]).find((value) => typeof value === 'string' && value !== '');
    return typeof path === 'string' ? (pathFrom(cwd, path) ?? path) : undefined;
  };
  const change = (path: string | undefined, kind: FileChange['change']): FileChange[] =>
    path === undefined ? [] : [{ type: 'file', path, change: kind }];

  if (editTool.test(tool)) return change(pathIn(pathFields), 'edited');
  if (!tool.startsWith('mcp__') || remoteFields.some((field) => field in input) || input.dryRun === true) return [];
  // Many servers report a failure as an ordinary result.
  if (/^\W{0,3}(?:error|failed)\b/i.test(text)) return [];
  const name = tool
    .slice(tool.lastIndexOf('__') + 2)
    .replace(/([a-z])([A-Z])|[_-]/g, '$1 $2')
    .toLowerCase();
  if (deleteVerb.test(name)) return change(pathIn(pathFields), 'deleted');
  if (moveVerb.test(name)) {
    const renamedFrom = pathIn(['source', 'old_path', 'oldPath', 'from', 'path']);
    const path = pathIn(['destination', 'new_path', 'newPath', 'to']);
    return path && renamedFrom
      ? [...change(renamedFrom, 'deleted'), { type: 'file', path, change: 'edited', renamedFrom }]
      : [];
  }
  return editVerb.test(name) && !/directory|folder/.test(name) ? change(pathIn(pathFields), 'edited') : [];
}
