import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../support/paths.ts';

const maxCircleFiles = 4;

/** Each source file with the files that it imports, for their types or otherwise. */
function importGraph() {
  const files = ['src', 'hooks']
    .flatMap((folder) =>
      readdirSync(join(repositoryRoot, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((file) => /\.tsx?$/.test(file));
  const importsOf = (file) =>
    [...readFileSync(join(repositoryRoot, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/g)].map(
      ([, path]) => join(dirname(file), path),
    );
  return new Map(files.map((file) => [file, importsOf(file)]));
}

test('no circle of imports, type-only ones included, spans more than four files', () => {
  const graph = importGraph();
  const reach = new Map(
    [...graph].map(([file, imports]) => {
      const reached = new Set(imports);
      for (const next of reached) for (const further of graph.get(next) ?? []) reached.add(further);
      return [file, reached];
    }),
  );
  const circles = [...reach].map(([file, reached]) =>
    [...reached].filter((other) => reach.get(other)?.has(file)).sort(),
  );
  expect(reach.get('src/app/main.ts').size).toBeGreaterThan(100);
  expect([
    ...new Set(circles.filter((files) => files.length > maxCircleFiles).map((files) => files.join(' '))),
  ]).toEqual([]);
});
