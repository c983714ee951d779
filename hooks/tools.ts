// Tools that the supervisor gives the model. The hooks name each in a string: with a pattern, Claude Code hands the
// plugin every call to try it on, which delays every call.
import type { EngineInterface, McpToolName, On } from 'claude-code';
import { ask, isSupervisorAway, tell } from './link/link.ts';
import { toolTextCharacters, trimInput } from './link/trim.ts';
import type { Answer, Report } from './protocol.ts';

/** A tool that joins after the first request costs the prompt cache, which is worth this wait, once. */
const listPatienceMs = 3000;
const runPatienceMs = 10_000;
const retryMs = 200;

let hasAsked = false;
/** Kept, so that an outage cannot change the list, which would cost the prompt cache. */
let offered: Answer['tools'];
/** A conversation keeps a tool's rows after the tool is withdrawn. */
const everOffered = new Set<string>();
let lastReported = '';

export function hookTools(on: On): void {
  on('tool.list', async ($, e, next) => {
    const listed = await next(e);
    offered ??= (await askThroughStall($, { type: 'listing-tools' }, hasAsked ? 0 : listPatienceMs, next.signal)).tools;
    hasAsked = true;
    if (!offered) $.ui.invalidate('tool.list');
    if (!offered || listed.value === undefined) return listed;
    const added = offered.filter(({ name }) => !listed.value.some((tool) => tool.name === name));
    for (const { name } of added) everOffered.add(name);
    return { value: [...listed.value, ...added.map((tool) => ({ ...tool, mcp: false }))] };
  });

  // Not at `tool.call`, which comes before the permission rules and hears our own forks. The types know no added tool.
  on('tool.run', { tool: 'Recall' as McpToolName }, async ($, e, next) => {
    const { tool, tool_use_id: _callId, agentId: _agentId, requestMeta: _requestMeta, ...input } = e;
    if (!isOurTool(tool)) return next(e);
    const report = { type: 'running-tool', tool, input: trimInput(input, toolTextCharacters) } as const;
    const { toolResult, veto } = await askThroughStall($, report, runPatienceMs, next.signal);
    if (!toolResult) return { deny: veto ?? 'ctx-claude is not answering. Carry on without this tool.' };
    return { result: toolResult.line, content: [{ type: 'text', text: toolResult.text }] };
  });

  // Claude Code would draw the input as JSON, and nothing of the result.
  on('ui.render', { component: 'ToolUse', props: { tool: 'Recall' } }, ($, e, next) => {
    const { tool, input, output, isErrored, isExpanded } = e.props;
    if (!isOurTool(tool) || isErrored || isExpanded) return next(e);
    const { Text } = $.ui.resolve(e);
    const given = Object.values(input ?? {})
      .join(' ')
      .replace(/\p{C}/gu, ' ');
    const outcome = Text({ dimColor: true, children: typeof output === 'string' ? ` · ${output}` : ' …' });
    return Text({ wrap: 'truncate-end', children: ['● ', Text({ bold: true, children: tool }), ` ${given}`, outcome] });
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
  const names: string[] = [];
  for (const { name } of await $.tool.list().catch(() => [])) {
    // The list holds what our own hook adds, even where a rule hides it from the model.
    const verdict = isOurTool(name) && (await $.tool.check({ tool: name, input: {} }).catch(() => undefined));
    if (verdict && verdict.decision !== 'deny') names.push(name);
  }
  if (JSON.stringify(names) === lastReported) return;
  lastReported = JSON.stringify(names);
  tell({ type: 'tools-listed', names });
}

/** A busy machine can open the breaker for a moment. Other questions do without their answer, but these are asked again. */
async function askThroughStall(
  $: EngineInterface,
  report: Report,
  patienceMs: number,
  signal: AbortSignal,
): Promise<Answer> {
  for (let waitedMs = 0; ; waitedMs += retryMs) {
    const answer = await ask($, report, signal);
    if (Object.keys(answer).length > 0 || !isSupervisorAway() || waitedMs >= patienceMs || signal.aborted)
      return answer;
    await $.clock.sleep(retryMs);
  }
}
