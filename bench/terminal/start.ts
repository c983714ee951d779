import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, percentile } from '../figure.ts';
import { compare, promptIsUp, withSubjects } from './subjects.ts';

const rounds = 45;
/** The first launch in a home fills Claude Code's caches and ours. */
const warmUpMs = 4000;

export function measure(): Promise<Figure[]> {
  return withSubjects(async (subjects) => {
    const promptMs = subjects.map((): number[] => []);
    const paneMs: number[] = [];
    for (const subject of subjects) await promptIsUp(subject.start());
    await sleep(warmUpMs);
    for (const subject of subjects) await subject.stop();
    for (let round = 0; round < rounds; round++) {
      for (const [index, subject] of subjects.entries()) {
        await sleep(100);
        const driver = subject.start();
        promptMs[index]?.push((await promptIsUp(driver)) - driver.startedAtMs);
        if (subject.name === 'ctx-claude') paneMs.push((await driver.shows('Context')) - driver.startedAtMs);
        await subject.stop();
      }
    }
    const medians = promptMs.map((samples) => percentile(samples, 0.5));
    return [
      { name: "Time to Claude Code's prompt, against bare", value: compare(medians, 'bare', 0), target: '1.4×' },
      { name: 'Time to the pane', value: `${percentile(paneMs, 0.5).toFixed(0)} ms` },
    ];
  });
}
