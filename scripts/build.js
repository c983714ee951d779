import { chmodSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildGuardHook } from './build-guard-hook.js';
import { writeNotices } from './notices.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

// Every output file sits directly in dist/, so any chunk finds a worker at `new URL('./NAME.js', import.meta.url)`.
const shared = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['node-pty'],
  alias: { 'react-devtools-core': './scripts/empty-module.js' },
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
};
const { metafile } = await build({
  ...shared,
  splitting: true,
  entryPoints: {
    'ctx-claude': 'src/app/main.ts',
    'ui-worker': 'src/app/ui/worker.ts',
    'jobs-worker': 'src/supervisor/jobs/worker.ts',
  },
});
await buildGuardHook('dist/guard-hook.js');
chmodSync('dist/ctx-claude.js', 0o755);
writeNotices(metafile, 'dist/THIRD-PARTY-NOTICES.txt');
if (process.argv.includes('--bench')) await build({ ...shared, entryPoints: { bench: 'bench/run.ts' } });
