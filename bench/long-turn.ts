import { setTimeout as delay } from 'node:timers/promises';
import { startSession } from '../test/support/session.ts';
import { type Figure, percentile } from './figure.ts';

const summaryMs = 30_000;
const smallRequestMs = 2000;
/** The scripted model's time for each step of the turn. */
const stepMs = 500;
/** So that the turn shows what a step costs after the handoff too. */
const stepsAfter = 3;

/** A pause runs from one response of the turn to its next request. The tool in between takes next to no time. */
export async function measure(): Promise<Figure[]> {
  const pausesMs: number[] = [];
  let answeredAtMs: number | undefined;
  let stepsLeft = stepsAfter;
  const session = await startSession({
    settings: { 'handoff.threshold': '120k', 'notes.auto': false },
    args: ['--allowedTools=Bash'],
    async script({ kind, text, ordinal }) {
      if (kind === 'fork') await delay(summaryMs);
      if (kind === 'restore') await delay(smallRequestMs);
      if (kind !== 'turn' || ordinal === 1) return undefined;
      if (answeredAtMs !== undefined) pausesMs.push(performance.now() - answeredAtMs);
      const isHandedOff = text.includes('Scripted summary');
      if (isHandedOff && stepsLeft-- === 0) return 'WORK-DONE';
      await delay(stepMs);
      answeredAtMs = performance.now();
      const contextTokens = (isHandedOff ? 20_000 : 119_000) + 200 * ordinal;
      return { tools: [{ name: 'Bash', input: { command: `echo step ${ordinal}` } }], contextTokens };
    },
  });
  try {
    await session.say('hello');
    await session.send('do the long job');
    await session.waitFor(() => session.child().includes('WORK-DONE'), { timeoutMs: 3 * summaryMs });
    if (session.api.of('restore').length !== 1) throw new Error('the handoff did not make its one small request');
  } finally {
    await session.close();
  }
  const [longest, median] = [1, 0.5].map((share) => (percentile(pausesMs, share) / 1000).toFixed(2));
  return [
    {
      name: "A turn's longest pause, when the summary takes 30 s and the small compaction request 2 s",
      value: `${longest} s (median ${median} s over ${pausesMs.length} steps)`,
      target: 'at most 3 s',
    },
  ];
}
