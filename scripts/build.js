import { chmodSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeNotices } from './notices.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

// Every output file sits directly in dist/, so any chunk finds a worker at `new URL('./NAME.js', import.meta.url)`.
const { metafile } = await build({
  entryPoints: {
    'ctx-claude': 'src/app/main.ts',
    'ui-worker': 'src/app/ui/worker.ts',
    'jobs-worker': 'src/supervisor/jobs/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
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
});
chmodSync('dist/ctx-claude.js', 0o755);
writeNotices(metafile, 'dist/THIRD-PARTY-NOTICES.txt');
