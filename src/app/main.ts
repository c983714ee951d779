#!/usr/bin/env node
import { errorMessage } from '../engine/text/errors.ts';
import { splitArguments } from './launch/arguments.ts';
import { launch } from './launch/launch.ts';

async function main(argv: string[]): Promise<number | undefined> {
  const invocation = splitArguments(argv);
  if (invocation.args[0] !== 'ctx') return launch(invocation);
  const { runCtx } = await import('./commands/main.ts');
  return runCtx(argv.toSpliced(argv.indexOf('ctx'), 1));
}

main(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error) => {
    process.stderr.write(`ctx-claude: ${errorMessage(error)}\n`);
    process.exitCode = 1;
  },
);
