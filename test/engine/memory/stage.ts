import { simulate } from '../simulate.ts';

export const note = (id, title = `Title ${id}`) => ({ id, title, line: `- ${title}` });

/** The engine, with a stand-in for the memory runner's answers. */
export function stage({ notes = [], overview = {}, isSurveyed = true, ...options } = {}) {
  const sim = simulate(options);
  const prompt = { text: 'hello', origin: 'human', attachments: 0, isQueued: false };
  const staged = Object.assign(sim, {
    /** Answers the latest survey, asking for one if none is due. */
    surveyed(now = notes, changes = {}) {
      if (!sim.effects.some((effect) => effect.type === 'memory/survey')) sim.send({ type: 'memory/touched' });
      const text = now.length > 0 ? ['ALL', ...now.map(({ line }) => line)].join('\n') : '';
      const counts = { waiting: 0, new: 0, overBudget: 0 };
      const rest = {
        counts,
        archivedNow: 0,
        problems: [],
        instructionPaths: [],
        coveringPaths: [],
        hasLeftovers: false,
        isHomeFolder: false,
      };
      sim.send({
        type: 'memory/surveyed',
        round: sim.take('memory/survey').at(-1).round,
        overview: {
          text,
          notes: now,
          activeIds: now.map(({ id }) => id),
          signature: text,
          ...rest,
          ...overview,
          ...changes,
        },
      });
    },
    runEnded: (outcome = {}) =>
      sim.send({ type: 'memory/run-ended', outcome: { conversations: 1, tally: {}, rejected: 0, ...outcome } }),
    triggers: () => sim.take('memory/run').map((effect) => effect.trigger),
    askOpening: (paths = []) =>
      sim.ask({ type: 'opening', instructionFiles: paths.map((path) => ({ path, content: '' })) }),
    askPrompt: () => sim.ask({ type: 'prompt', ...prompt }),
    askToolResult: (fields = {}) =>
      sim.ask({
        type: 'tool-result',
        callId: 'c',
        tool: 'Read',
        input: {},
        text: 'ok',
        isError: false,
        isReadOnly: true,
        ...fields,
      }),
    /** Confirms an answer as the bridge does, and returns its text. */
    applied({ answer }) {
      for (const receipt of answer.receipts ?? []) sim.send({ type: 'applied', receipt });
      return (answer.context ?? []).join('\n');
    },
  });
  if (isSurveyed) staged.surveyed();
  return staged;
}
