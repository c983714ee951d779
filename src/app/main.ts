#!/usr/bin/env node
import { errorMessage } from '../engine/text/errors.ts';
import { splitArguments } from './launch/arguments.ts';
import { loadChunk, saveCodeCaches } from './launch/chunk-loader.ts';
import { launchMs } from './launch/v8-settings.ts';

/** The built name of `launch/launch.ts`, which the build fills in. */
declare const LAUNCH_CHUNK: string;

async function main(argv: string[]): Promise<number | undefined> {
  let invocation = splitArguments(argv);
  if (invocation.args[0] === 'ctx') {
    const { runCtx } = await import('./commands/main.ts');
    const outcome = await runCtx(argv.toSpliced(argv.indexOf('ctx'), 1));
    if (typeof outcome === 'number') return outcome;
    invocation = outcome;
  }
  const { launch } = loadChunk(LAUNCH_CHUNK) as typeof import('./launch/launch.ts');
  setTimeout(saveCodeCaches, launchMs).unref();
  return launch(invocation);
}

main(process.argv.slice(2)).then(
  (status) => {
    if (status !== undefined) process.exitCode = status;
  },
  (error) => {
    process.stderr.write(`ctx-claude: ${errorMessage(error)}\n`);
    process.exitCode = 1;
  },
);
