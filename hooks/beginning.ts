import type { EngineInterface } from 'claude-code';
import { ask, confirmApplied, enterSession, tell } from './link/link.ts';
import { trimText } from './link/trim.ts';
import { forgetFigures, measure, measureAtIdle } from './measure.ts';
import type { Answer, FieldsOf } from './protocol.ts';
import { survey } from './survey.ts';

const maxInstructionFiles = 20;
const instructionFileCharacters = 40_000;

/** For a start, resume, clear, branch or compaction. After a clear the handoff is attached before any turn can start. */
export async function beginPart(
  $: EngineInterface,
  sessionId: string,
  start: FieldsOf<'session-started'>,
  signal: AbortSignal,
): Promise<void> {
  enterSession(sessionId);
  forgetFigures();
  if (start.source === 'clear') {
    const answer = await ask($, { type: 'session-started', ...start }, signal);
    for (const text of answer.context ?? []) await attach($, text);
    confirmApplied(answer);
  } else {
    tell({ type: 'session-started', ...start });
  }
  if (start.source === 'compact') measureAtIdle();
  else void measure($, 'full');
  void survey($);
}

export function askForOpening(
  $: EngineInterface,
  files: readonly { path: string; content: string }[],
  signal: AbortSignal,
): Promise<Answer> {
  const instructionFiles = files
    .slice(0, maxInstructionFiles)
    .map(({ path, content }) => ({ path, content: trimText(content, instructionFileCharacters) }));
  return ask($, { type: 'opening', instructionFiles }, signal);
}

export async function attach($: EngineInterface, text: string): Promise<void> {
  const result = await $.session.append({ message: { type: 'user', content: [{ type: 'text', text }] } });
  if (result.deny !== undefined) throw new Error(result.deny);
}
