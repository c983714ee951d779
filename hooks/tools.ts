// Tools that the supervisor gives the model. The bridge knows none of them by name.
import type { EngineInterface, On } from 'claude-code';
import { ask, tell } from './link.ts';
import type { Answer } from './protocol.ts';
import { toolTextCharacters, trimInput } from './trim.ts';

/** Kept, so that an outage cannot change the list, which would cost the prompt cache. */
let offered: Answer['tools'];
/** A conversation keeps a tool's rows after the tool is withdrawn. */
const everOffered = new Set<string>();
let lastReported = '';

export function hookTools(on: On): void {
  on('tool.list', async ($, e, next) => {
    const listed = await next(e);
    offered ??= (await ask($, { type: 'listing-tools' }, next.signal)).tools;
    if (!offered) $.ui.invalidate('tool.list');
    if (!offered || listed.value === undefined) return listed;
    const added = offered.filter(({ name }) => !listed.value.some((tool) => tool.name === name));
    for (const { name } of added) everOffered.add(name);
    return { value: [...listed.value, ...added.map((tool) => ({ ...tool, mcp: false }))] };
  });

  // Not at `tool.call`, which comes before the permission rules and hears our own forks.
  on('tool.run', async ($, e, next) => {
    const { tool, tool_use_id: _callId, agentId: _agentId, requestMeta: _requestMeta, ...input } = e;
    if (!isOurTool(tool)) return next(e);
    const report = { type: 'running-tool', tool, input: trimInput(input, toolTextCharacters) } as const;
    const { toolResult, veto } = await ask($, report, next.signal);
    if (!toolResult) return { deny: veto ?? 'ctx-claude is not answering. Carry on without this tool.' };
    return { result: toolResult.line, content: [{ type: 'text', text: toolResult.text }] };
  });
}

export function isOurTool(name: string): boolean {
  return everOffered.has(name);
}

export function relistTools($: EngineInterface): void {
  offered = undefined;
  $.ui.invalidate('tool.list');
  void reportTools($);
}

/** A policy, a deny rule or `--tools` can keep a tool from the model. Reports only a change, and never rejects. */
export async function reportTools($: EngineInterface): Promise<void> {
  const listed = await $.tool.list().catch(() => undefined);
  const names = listed?.map(({ name }) => name).filter(isOurTool);
  if (!names || JSON.stringify(names) === lastReported) return;
  lastReported = JSON.stringify(names);
  tell({ type: 'tools-listed', names });
}
