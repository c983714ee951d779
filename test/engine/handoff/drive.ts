import { composeHandoff, goalOf } from '../../../src/engine/handoff/content/compose.ts';
import { recordId } from '../../../src/engine/handoff/content/record.ts';
import { simulate } from '../simulate.ts';

export const prompt = (text, id = undefined) => ({
  id,
  role: 'user',
  text,
  characters: text.length,
  isToolResult: false,
  tools: [],
});
export const response = (text, calls = 0, id = undefined) => ({
  ...prompt(text, id),
  role: 'assistant',
  tools: Array.from({ length: calls }, () => ({ tool: 'Bash', input: {}, text: '', isError: false, isAnswered: true })),
});
export const result = (id = undefined) => ({ ...prompt('', id), isToolResult: true });

/** The simulation, with the parts of the handoff's runner and of Claude Code played by hand. */
export function drive(settings = {}) {
  const sim = simulate({
    settings: { 'notes.auto': false, 'idle.refresh': false, 'idle.awayHandoff': false, ...settings },
  });
  let records = 0;
  return Object.assign(sim, {
    view: () => sim.snapshot().handoff,
    chain: () => sim.state().features.handoff.chain,
    /** Finishes the newest summary that was asked for, and returns its record. */
    write(summary = 'HANDOFF: Ship payments\n\nAll is well.') {
      const { runId, kind, facts } = sim.take('handoff/write').at(-1);
      const record = {
        id: recordId(sim.nowMs(), `${++records}`.padStart(4, '0')),
        kind,
        state: 'undelivered',
        createdMs: sim.nowMs(),
        sessionId: facts.sessionId,
        markId: 'mark',
        folder: '/project',
        pid: 1,
        goal: goalOf(summary),
        lastReply: facts.lastReply,
        text: composeHandoff({ text: summary, isPlain: false }, facts, { directory: '/project', dirtyFiles: [] }),
        chain: facts.chain,
      };
      sim.send({ type: 'handoff/written', runId, record, isPlain: false });
      return record;
    },
    failWrite: (reason) => sim.send({ type: 'handoff/failed', runId: sim.take('handoff/write').at(-1).runId, reason }),
    /** Runs the clear that was asked for, and returns what the new conversation was given. */
    clear(sessionId) {
      sim.take('handoff/clear');
      sim.send({ type: 'handoff/clear-entered' });
      sim.send({ type: 'loading', kind: 'clear' });
      sim.send({ type: 'session-ended', reason: 'clear' });
      const { context, receipts } = sim.startSession('clear', sessionId);
      sim.send({ type: 'applied', receipt: receipts[0] });
      return context[0];
    },
    /** The turn that our own line starts. */
    open: (tokens = 15_000) => sim.turn({ text: sim.take('handoff/open').at(-1).line, tokens }),
    compact: (trigger, rows = [prompt('go'), response('done', 0, 'mark')]) =>
      sim.ask({ type: 'compacting', trigger, rows }),
    call: (tool, input, outcome = {}) =>
      sim.send({
        type: 'tool-result',
        callId: 'call',
        tool,
        input,
        text: '',
        isError: false,
        isReadOnly: false,
        ...outcome,
      }),
  });
}
