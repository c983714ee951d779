// Which routes can deliver a handoff, and what a clear would lose that a compaction keeps.

import type { ApiMessage, EngineInterface } from 'claude-code';
import { hasCompactionHook } from './compaction/users-hooks.ts';
import { tell } from './link/link.ts';
import { hookState } from './policy/state.ts';
import type { FieldsOf } from './protocol.ts';
import { reportTools } from './tools.ts';

type Survey = FieldsOf<'surveyed'>;
type Use = Survey['inUse'][number];

const usesByTool: Record<string, Use> = { Skill: 'skill', ToolSearch: 'tool', ExitPlanMode: 'plan' };

let isRecountDue = false;
let used = new Set<Use>();
let lastReported = '';

export function noteUse(use: Use): void {
  used.add(use);
}

/** A command may be a skill, or one of Claude Code's own, such as `/goal`. Only its rows tell. */
export function noteCommand(): void {
  isRecountDue = true;
}

export function noteTool(tool: string): void {
  const use = usesByTool[tool];
  if (use) used.add(use);
}

/** For a conversation that has just been loaded. Never rejects. */
export function surveyAnew($: EngineInterface): Promise<void> {
  used = new Set();
  isRecountDue = true;
  return survey($);
}

async function recount($: EngineInterface): Promise<void> {
  isRecountDue = false;
  const messages = await $.session.messages({ as: 'api' }).catch((): ApiMessage[] => []);
  for (const block of messages.flatMap((message) => message.content)) {
    if (block.type === 'tool_use') noteTool(String(block.name));
  }
  if (skillsIn(messages).length > 0) used.add('skill');
}

/** A skill's text follows the command that the user typed or the result of the model's call. */
export function skillsIn(messages: ApiMessage[]): string[] {
  const blocks = messages.flatMap((message) => message.content);
  const calls = new Set(
    blocks.flatMap((block) => (block.type === 'tool_use' && block.name === 'Skill' ? [block.id] : [])),
  );
  const texts = blocks.map((block) => (block.type === 'text' ? String(block.text) : ''));
  const startsSkill = (at: number) => calls.has(blocks[at]?.tool_use_id) || texts[at]?.startsWith('<command-message>');
  return [...new Set(texts.filter((text, at) => text !== '' && startsSkill(at - 1)))];
}

/** Reports only a change. Never rejects: the next survey makes up for a failed one. */
export async function survey($: EngineInterface): Promise<void> {
  void reportTools($);
  try {
    if (isRecountDue) await recount($);
    const unheard = hookState() === 'policy' ? await findUnheardUses($) : [];
    const [commands, settings, { transcriptPath }, skipsHistory] = await Promise.all([
      $.command.list(),
      $.settings.read(),
      $.session.info(),
      $.env.get('CLAUDE_CODE_SKIP_PROMPT_HISTORY'),
    ]);
    const exists = (name: string) => commands.some((each) => each.name === name && each.source === 'builtin');
    const found: Survey = {
      directory: await $.session.root(),
      hooks: hookState(),
      commands: { clear: exists('clear'), compact: exists('compact'), resume: exists('resume') },
      keepsHistory: transcriptPath !== '' && !/^(?:1|true|yes|on)$/i.test(skipsHistory?.trim() ?? ''),
      inUse: [...used, ...unheard, ...((await hasCompactionHook($, settings)) ? (['compaction-hook'] as const) : [])],
    };
    if (JSON.stringify(found) !== lastReported) tell({ type: 'surveyed', ...found });
    lastReported = JSON.stringify(found);
  } catch (error) {
    $.ui.log(`survey: ${error}`, { to: 'debug' });
  }
}

/** Without a policy, `planning` and `stopping` tell of these. */
async function findUnheardUses($: EngineInterface): Promise<Use[]> {
  const [mode, agents] = await Promise.all([$.state.get({ plugin: 'engine', key: 'mode' }), $.agent.list()]);
  if (mode.value === 'plan') used.add('plan');
  return agents.some(({ status }) => /^(?:pending|running|waiting|idle)$/.test(status)) ? ['agent'] : [];
}
