import { cpus, loadavg, type } from 'node:os';
import type { Figure } from './figure.ts';

const benches: Record<string, () => Promise<{ measure(): Promise<Figure[]> }>> = {
  start: () => import('./terminal/start.ts'),
  echo: () => import('./terminal/echo.ts'),
  load: () => import('./terminal/load.ts'),
  flood: () => import('./terminal/flood.ts'),
  guards: () => import('./guards.ts'),
  'long-turn': () => import('./long-turn.ts'),
  review: () => import('./review.ts'),
  search: () => import('./search/search.ts'),
  redaction: () => import('./redaction.ts'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benches);
const unknown = names.find((name) => !Object.hasOwn(benches, name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${Object.keys(benches).join(', ')}.`);
  process.exit(2);
}

const machine = `${type()} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`;
console.log(`${machine}, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)}\n`);
console.log('| Measure | Result | Target |\n|---|---|---|');
for (const name of names) {
  try {
    const figures = (await (await benches[name]?.())?.measure()) ?? [];
    for (const figure of figures) console.log(`| ${figure.name} | ${figure.value} | ${figure.target ?? ''} |`);
  } catch (error) {
    console.error(`The ${name} benchmark failed: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
