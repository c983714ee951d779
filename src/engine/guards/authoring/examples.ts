import type { GuardDefinition, ToolCall } from '../guard.ts';
import { targetOf, toolNames } from '../tools.ts';

/** A call in which `text` stands where the guard looks: the command, the path or the named field. */
export function exampleCall(guard: Pick<GuardDefinition, 'tool' | 'command' | 'field'>, text: string): ToolCall {
  const [first = '*'] = toolNames(guard.tool);
  const tool = first === '*' ? 'Bash' : first.replace(/\*$/, '');
  const keys = (targetOf(guard, tool).field ?? 'text').split('.');
  const input = keys.reduceRight<unknown>((value, key) => ({ [key]: value }), text);
  return { tool, input: input as ToolCall['input'] };
}
