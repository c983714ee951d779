import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { settingsPath, settingsVersion } from '../../src/supervisor/settings/file.ts';
import { workspaceOf } from '../../test/support/workspace.ts';
import { type Figure, percentile } from '../figure.ts';
import { type Driver, size } from './driver.ts';
import { compare, converse, promptIsUp, type Subject, withSubjects } from './subjects.ts';

const keyCount = 1000;
const keysPerLine = 50;
/** With three subjects taking turns, each gets about 14 keys a second. */
const keyGapMs = 20;
const settleMs = 3000;
const paneChangeMs = 1000;

export function measure(): Promise<Figure[]> {
  return withSubjects(async (subjects) => {
    const drivers = subjects.map((subject) => subject.start());
    for (const driver of drivers) {
      await promptIsUp(driver);
      await converse(driver, 'hello there', 'Scripted reply');
    }
    await sleep(settleMs);
    const timer = setInterval(changePane(subjects.at(-1) as Subject), paneChangeMs);
    const { samples, panes } = await typeInTurns(drivers).finally(() => clearInterval(timer));
    if (panes.size < 2) throw new Error('The pane did not change while the keys were typed.');
    const at = (share: number) =>
      compare(
        samples.map((each) => percentile(each, share)),
        'bare',
        2,
      );
    return [
      { name: 'Key echo p50, against bare', value: at(0.5), target: '1.25×' },
      { name: 'Key echo p99 over 1,000 keys, pane updating', value: at(0.99), target: '1.5×' },
    ];
  });
}

/** Each key goes to every subject before the next, so that a busy moment of the machine's falls on all of them. */
async function typeInTurns(drivers: Driver[]) {
  const samples = drivers.map((): number[] => []);
  const panes = new Set<string>();
  let line = '';
  for (let count = 0; count < keyCount; count++) {
    const isErasing = Math.floor(count / keysPerLine) % 2 === 1;
    const key = isErasing ? '\x7f' : String.fromCharCode(97 + (count % 26));
    line = isErasing ? line.slice(0, -1) : line + key;
    for (const [index, driver] of drivers.entries()) {
      const sentAtMs = performance.now();
      driver.type(key);
      samples[index]?.push((await driver.when(() => draftOf(driver) === line)) - sentAtMs);
      await sleep(keyGapMs);
    }
    if (count % 20 === 0)
      panes.add(
        drivers
          .at(-1)
          ?.screen()
          .match(/(?<=│).*/g)
          ?.join() ?? '',
      );
  }
  return { samples, panes };
}

function draftOf(driver: Driver): string | undefined {
  for (let row = size.rows - 1; row >= 0; row--) {
    const draft = /^❯\s?([a-z]*)/.exec(driver.row(row));
    if (draft) return draft[1];
  }
  return undefined;
}

/** A new limit changes the pane's figure and its bar. */
function changePane({ scratch }: Subject): () => void {
  const path = settingsPath(workspaceOf(scratch), 'user');
  let changes = 0;
  mkdirSync(dirname(path), { recursive: true });
  return () => {
    const threshold = 100_000 + 1000 * (changes++ % 100);
    writeFileSync(path, JSON.stringify({ version: settingsVersion, 'handoff.threshold': threshold }));
  };
}
