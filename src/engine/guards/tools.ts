/** Tools whose `command` is a shell script. */
const shellTools = new Set(['Bash', 'Monitor', 'PowerShell']);

const pathFields = new Map([
  ['Read', 'file_path'],
  ['Edit', 'file_path'],
  ['MultiEdit', 'file_path'],
  ['Write', 'file_path'],
  ['NotebookEdit', 'notebook_path'],
  ['Glob', 'path'],
  ['Grep', 'path'],
]);

export const builtInTools = [...shellTools, ...pathFields.keys(), 'WebFetch', 'WebSearch', 'Agent', 'Skill'];

/** The part of a call that a guard reads. Without a field, `text` is every value of the input. */
export type Target = { kind: 'shell' | 'path'; field: string } | { kind: 'text'; field?: string };

export function targetOf(guard: { command?: string; field?: string }, tool: string): Target {
  if (guard.command !== undefined) return { kind: 'shell', field: guard.field ?? 'command' };
  const pathField = pathFields.get(tool);
  if (pathField && (guard.field ?? pathField) === pathField) return { kind: 'path', field: pathField };
  if (guard.field === undefined && shellTools.has(tool)) return { kind: 'shell', field: 'command' };
  return { kind: 'text', field: guard.field };
}

export function toolNames(tools: string): string[] {
  return tools.split(/[\s,|]+/).filter(Boolean);
}

/** `bash` can only mean `Bash`. */
export function inUsualCase(name: string): string {
  return builtInTools.find((tool) => tool.toLowerCase() === name.toLowerCase()) ?? name;
}

/** Those of a guard's tools that may be misspelt: not built in, no MCP tool or prefix, and never called. */
export function unfamiliarTools(tools: string, called: string[]): string[] {
  return toolNames(tools).filter((name) => !/^mcp__|\*$/.test(name) && ![...builtInTools, ...called].includes(name));
}

export function coversTool(tools: string, tool: string): boolean {
  return toolNames(tools).some((name) => (name.endsWith('*') ? tool.startsWith(name.slice(0, -1)) : name === tool));
}
