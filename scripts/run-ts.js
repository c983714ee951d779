// Runs a TypeScript script, which Node 20 cannot do by itself: node scripts/run-ts.js FILE [ARGUMENTS]
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const [entry] = process.argv.splice(2, 1);
// One folder below the root, like dist/, so that the code finds hooks/ where it expects to.
const outfile = resolve('.cache', `${basename(entry, '.ts')}.js`);
await build({ entryPoints: [entry], outfile, bundle: true, platform: 'node', format: 'esm', external: ['node-pty'] });
await import(pathToFileURL(outfile).href);
