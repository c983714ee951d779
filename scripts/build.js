import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { buildGuardHook } from './build-guard-hook.js';
import { lighterInk } from './lighter-ink.js';
import { writeNotices } from './notices.js';

// Every output file sits directly in dist/, so `programFile` finds each by its name alone.
const shared = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['node-pty'],
  alias: { 'react-devtools-core': './scripts/empty-module.js' },
  define: { 'process.env.NODE_ENV': '"production"' },
  // Besides the size: one character outside Latin-1, even in a comment, doubles the memory that a chunk's source takes.
  minify: true,
  metafile: true,
  logLevel: 'warning',
};
const asModules = {
  ...shared,
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
};

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');

const [launch, modules] = await Promise.all([
  buildLaunch(),
  build({
    ...asModules,
    splitting: true,
    plugins: [lighterInk],
    entryPoints: {
      commands: 'src/app/commands/main.ts',
      'ui-worker': 'src/app/ui/worker.ts',
      'jobs-worker': 'src/supervisor/jobs/worker.ts',
    },
  }),
  buildGuardHook('dist/guard-hook.js'),
]);
await buildEntry(launch.chunk);
writeManifest([...Object.keys(launch.outputs), ...workerFiles(modules.metafile.outputs), 'dist/guard-hook.js']);
writeNotices({ outputs: { ...launch.outputs, ...modules.metafile.outputs } }, 'dist/THIRD-PARTY-NOTICES.txt');
if (process.argv.includes('--bench')) await build({ ...asModules, entryPoints: { bench: 'bench/run.ts' } });

/** The main thread of a conversation, as CommonJS chunks for `chunk-loader.ts`. esbuild can only split modules. */
async function buildLaunch() {
  const { outputFiles, metafile } = await build({
    ...shared,
    entryPoints: ['src/app/launch/launch.ts'],
    entryNames: '[name]-[hash]',
    outExtension: { '.js': '.cjs' },
    splitting: true,
    write: false,
  });
  const asCommonJs = {
    format: 'cjs',
    minifyWhitespace: true,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'chunkUrl' },
  };
  await Promise.all(
    outputFiles.map(async ({ path, text }) => writeFileSync(path, (await transform(text, asCommonJs)).code)),
  );
  const [entry] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === 'src/app/launch/launch.ts',
  );
  return { chunk: `./${basename(entry)}`, outputs: metafile.outputs };
}

/** One small file, since each import costs the start a few milliseconds. */
async function buildEntry(launchChunk) {
  const leaveCommandsOut = ({ onResolve }) =>
    onResolve({ filter: /commands\/main\.ts$/ }, () => ({ path: './commands.js', external: true }));
  await build({
    ...shared,
    entryPoints: { 'ctx-claude': 'src/app/main.ts' },
    define: { LAUNCH_CHUNK: JSON.stringify(launchChunk) },
    plugins: [{ name: 'commands', setup: leaveCommandsOut }],
  });
  chmodSync('dist/ctx-claude.js', 0o755);
}

/** Every file that a worker can reach. What only the `ctx` commands load is left out. */
function workerFiles(outputs) {
  const files = new Set(Object.keys(outputs).filter((path) => path.endsWith('-worker.js')));
  for (const file of files) {
    for (const { path, external } of outputs[file].imports) if (!external) files.add(path);
  }
  return files;
}

/** Lists what `keep-program.ts` copies, so that a conversation outlives an upgrade. */
function writeManifest(paths) {
  const hash = createHash('sha256');
  const sizes = {};
  for (const path of paths.sort()) {
    const content = readFileSync(path);
    hash.update(path).update(content);
    sizes[basename(path)] = content.length;
  }
  writeFileSync('dist/manifest.json', JSON.stringify({ id: hash.digest('hex').slice(0, 12), sizes }));
}
