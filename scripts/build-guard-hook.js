import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeNotices } from './notices.js';

/** The matcher that a promoted guard takes into a repository: one file that needs only Node, its notices included. */
export async function buildGuardHook(path) {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/supervisor/promotion/hook/main.ts'],
    bundle: true,
    minify: true,
    lineLimit: 500,
    format: 'iife',
    platform: 'node',
    target: 'node18',
    legalComments: 'none',
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  writeNotices(metafile, path);
  const notices = `${readFileSync('LICENSE', 'utf8')}\n${readFileSync(path, 'utf8')}`.trim().split(/\r?\n/);
  writeFileSync(path, `${outputFiles[0].text}\n${notices.map((line) => `// ${line}`.trimEnd()).join('\n')}\n`);
}
