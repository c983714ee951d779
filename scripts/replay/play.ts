import { toolTextCharacters, trimInput, trimText } from '../../hooks/link/trim.ts';
import type { Report } from '../../src/engine/conversation/reports.ts';
import { advance, worldOf } from '../../src/engine/core/advance.ts';
import type { Event } from '../../src/engine/core/events.ts';
import { initialState } from '../../src/engine/core/state.ts';
import { composeRecord } from '../../src/engine/handoff/content/compose.ts';
import { factsOf } from '../../src/engine/handoff/machine/run.ts';
import { defaultSettings } from '../../src/engine/settings/types.ts';
import type { Entry } from '../../src/engine/transcript/entry.ts';
import { reportsOf } from '../../src/engine/transcript/reports.ts';

export type Finding = { at: string } & (
  | { type: 'record'; moment: 'compaction' | 'end'; text: string }
  /** `cause` is the report that the nudge answers. */
  | { type: 'nudge'; kind: string; text: string; cause: Report }
  | { type: 'fault'; text: string }
);

/** Nothing answers a request for a summary or for notes here, so neither is made. */
const settings = { ...defaultSettings, 'handoff.auto': false, 'notes.auto': false };

/** Gives the engine the reports that the bridge would have sent. No effect is carried out. */
export function play(sessionId: string, entries: Entry[]): Finding[] {
  const findings: Finding[] = [];
  const directory = entries.find((entry) => entry.cwd)?.cwd ?? '';
  let state = initialState(settings, 'en');
  let nowMs = entries[0]?.atMs ?? 0;
  let eventId = 0;
  const at = () => new Date(nowMs).toISOString();

  function dispatch(event: Event): string[] {
    const result = advance(state, event, nowMs, ++eventId);
    state = result.state;
    if (event.type === 'noticed' && event.tone === 'error')
      findings.push({ type: 'fault', at: at(), text: event.text });
    for (const effect of result.effects) if (effect.type === 'announce') dispatch(effect.event);
    return result.answer.context ?? [];
  }

  function tell(report: Report): void {
    const sentBefore = state.features.nudges.sent;
    const text = dispatch({ ...asTheBridgeSends(report), sessionId }).join('\n');
    const { sent, recent } = state.features.nudges;
    for (const { nudge } of recent.slice(recent.length - (sent - sentBefore))) {
      findings.push({ type: 'nudge', at: at(), kind: nudge.kind, text, cause: report });
    }
  }

  function noteRecord(moment: 'compaction' | 'end'): void {
    const facts = factsOf(state.features.handoff, worldOf(state, nowMs, eventId, {}));
    findings.push({ type: 'record', at: at(), moment, text: composeRecord(facts, { directory, dirtyFiles: [] }) });
  }

  dispatch({ type: 'launched' });
  tell({ type: 'session-started', source: 'startup', transcriptPath: '' });
  tell({ type: 'hello', version: 'replay', cwd: directory, plugins: [] });
  for (const { atMs, report } of reportsOf(entries)) {
    nowMs = atMs;
    if (report.type === 'session-started') noteRecord('compaction');
    tell(report);
  }
  noteRecord('end');
  return findings;
}

export function asTheBridgeSends(report: Report): Report {
  if (report.type !== 'tool-result') return report;
  const input = trimInput(report.input, toolTextCharacters);
  return { ...report, input, text: trimText(report.text, toolTextCharacters) };
}
