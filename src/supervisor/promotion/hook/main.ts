import type { NumberedGuard } from '../../../engine/guards/guard.ts';
import { answerHook } from '../../../engine/guards/hook-answer.ts';
import { errorMessage } from '../../../engine/text/errors.ts';

/** Listed at the top of the script that this bundle is appended to. */
declare const guards: NumberedGuard[];

const chunks: Buffer[] = [];
process.stdin.on('data', (chunk: Buffer) => chunks.push(chunk));
process.stdin.on('end', () => {
  try {
    const answer = answerHook(guards, JSON.parse(Buffer.concat(chunks).toString()), process.env);
    if (answer) process.stdout.write(JSON.stringify(answer));
  } catch (error) {
    // Claude Code shows this and lets the call through. Status 2 would block it.
    process.stderr.write(`The project's guards were not applied: ${errorMessage(error)}\n`);
    process.exitCode = 1;
  }
});
