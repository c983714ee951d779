import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const styledRuns = fileURLToPath(new URL('styled-runs.js', import.meta.url));

/** An esbuild plugin that spares Ink two pieces of work. What Ink draws stays the same. */
export const lighterInk = {
  name: 'lighter-ink',
  setup({ onLoad, onResolve }) {
    // Where there is a `fetch`, Yoga uses it to decode its own inlined WebAssembly, and so loads Node's whole HTTP client.
    onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path, 'utf8'), { define: { fetch: 'undefined' } })).code,
    }));
    onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, ({ importer }) =>
      importer === styledRuns ? undefined : { path: styledRuns },
    );
  },
};
