import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, percentile } from '../figure.ts';
import { compare, type Subject, withSubjects } from './subjects.ts';

const floodBytes = 20_000_000;
const rounds = 5;
/** Past the launch, whose end changes V8's settings. */
const settleMs = 4000;

const screens = [
  { name: '20 MB of output, against tmux', opening: '\\033[?1049h' },
  { name: 'The same on the main screen, every line kept in scrollback', opening: '' },
];

export function measure(): Promise<Figure[]> {
  return withSubjects(async (subjects) => {
    const { scratch } = subjects[0] as Subject;
    const file = scratch.write(join(scratch.root, 'flood.txt'), floodText());
    const figures: Figure[] = [];
    for (const { name, opening } of screens) {
      const script = `#!/bin/sh\nprintf '${opening}READY\\n'; read _; cat '${file}'; echo ZZZZZ; read _\n`;
      const program = scratch.write(join(scratch.root, 'flood'), script);
      chmodSync(program, 0o755);
      const samples = subjects.map((): number[] => []);
      for (let round = 0; round < rounds; round++) {
        for (const [index, subject] of subjects.entries()) samples[index]?.push(await timeFlood(subject, program));
      }
      const medians = samples.map((each) => percentile(each, 0.5));
      figures.push({ name, value: compare(medians, 'tmux', 0), target: '1×' });
    }
    return figures;
  });
}

async function timeFlood(subject: Subject, program: string): Promise<number> {
  const driver = subject.start(program, false);
  await driver.shows('READY');
  await sleep(settleMs);
  const startedAtMs = performance.now();
  driver.type('\r');
  const endedAtMs = await driver.shows('ZZZZZ');
  await subject.stop();
  return endedAtMs - startedAtMs;
}

/** Lines like a build's log, each with a coloured word. */
function floodText(): string {
  const lines: string[] = [];
  for (let bytes = 0; bytes < floodBytes; ) {
    const words = 'compiled one more module of the project '.repeat(3).slice(0, 40 + (lines.length % 60));
    const line = `${lines.length} \x1b[3${1 + (lines.length % 6)}mstep\x1b[0m ${words}\n`;
    lines.push(line);
    bytes += line.length;
  }
  return lines.join('');
}
