// Under a policy, the same reports from the events that it leaves to plugins. Each does nothing where there is none.
// Nothing stands in for a stop or a compaction: the policy means those to be out of our hands.
import type { EngineInterface, On } from 'claude-code';
import { askForOpening, beginPart } from '../beginning.ts';
import type { Answer, FieldsOf } from '../protocol.ts';
import { noteRun } from '../turn/dialogs.ts';
import { hookState } from './state.ts';

/** Nothing but a compaction takes this much out of a conversation. */
const compactedShare = 0.5;

let isOpeningDue = false;
let lastTokens: number | undefined;

/** Registered under a policy only, since it delays every call. */
export function hookStandIns(on: On): void {
  on('tool.run', (_$, e, next) => {
    noteRun(e.tool, e.tool_use_id);
    return next(e);
  });
}

export async function standInForStart(
  $: EngineInterface,
  source: FieldsOf<'session-started'>['source'] | 'launch',
  signal = new AbortController().signal,
): Promise<void> {
  if (hookState() !== 'policy') return;
  isOpeningDue = true;
  const [id, { transcriptPath }, turns, { context }] = await Promise.all([
    $.session.id(),
    $.session.info(),
    $.session.turns(),
    $.session.usage(),
  ]);
  const found = source !== 'launch' ? source : turns > 0 ? 'resume' : 'startup';
  lastTokens = found === 'resume' || found === 'fork' ? context.tokens : undefined;
  await beginPart($, id, { source: found, transcriptPath, contextTokens: lastTokens }, signal);
}

/** For a prompt, a tool call and a turn's end. Never rejects. */
export async function noticeCompaction($: EngineInterface): Promise<void> {
  if (hookState() !== 'policy') return;
  try {
    const before = lastTokens;
    lastTokens = (await $.session.usage()).context.tokens;
    if (before !== undefined && (lastTokens ?? 0) < before * compactedShare) await standInForStart($, 'compact');
  } catch (error) {
    $.ui.log(`compaction: ${error}`, { to: 'debug' });
  }
}

/** A rewind shrinks the conversation too. */
export function forgetSize(): void {
  lastTokens = undefined;
}

/** The notes ride on a conversation's first prompt. */
export async function standInForOpening($: EngineInterface, signal: AbortSignal): Promise<Answer> {
  if (hookState() !== 'policy' || !isOpeningDue) return {};
  isOpeningDue = false;
  const { breakdown } = (await $.session.usage({ breakdown: 'summary' })).context;
  const reading = (breakdown?.memoryFiles ?? []).map(({ path }) =>
    $.fs.read(path).then(
      (content) => [{ path, content }],
      () => [],
    ),
  );
  return askForOpening($, (await Promise.all(reading)).flat(), signal);
}
