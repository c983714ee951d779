import { redact, redactDeep } from '../../../engine/redaction/redact.ts';
import { errorMessage } from '../../../engine/text/errors.ts';
import { plainLine } from '../../../engine/text/plain.ts';
import { padEnd } from '../../ui/cells.ts';
import { wrapText } from '../../ui/wrap.ts';
import type { CommandContext } from '../context.ts';
import { checkBridge } from './bridge.ts';
import { checkClaude, lookForClaude } from './claude.ts';
import { checkPlugins } from './claude-settings.ts';
import { checkData, checkLog, checkSettings } from './files.ts';
import { type CheckName, type Finding, finding } from './finding.ts';
import { checkProgram, checkPty, checkTerminal } from './system.ts';

const statusWidth = 9;
const nameWidth = 13;

/** People paste this report into bug reports, so it is redacted. */
export async function runDoctor(context: CommandContext, isJson: boolean): Promise<void> {
  const words = context.text.doctor;
  const claude = await lookForClaude();
  const checks: Record<CheckName, () => Finding | Promise<Finding>> = {
    program: () => checkProgram(context),
    claude: () => checkClaude(context, claude),
    bridge: () => checkBridge(context, claude),
    pty: () => checkPty(context),
    terminal: () => checkTerminal(context),
    settings: () => checkSettings(context),
    data: () => checkData(context),
    plugins: () => checkPlugins(context),
    log: () => checkLog(context),
  };

  const results: (Finding & { name: CheckName })[] = [];
  for (const name of Object.keys(checks) as CheckName[]) {
    const found = await Promise.resolve()
      .then(checks[name])
      .catch((error) => finding('failed', words.couldNotCheck, errorMessage(error)));
    results.push({ name, ...found });
    if (!isJson) context.print(formatFinding(context, name, found));
  }

  const count = (status: Finding['status']) => results.filter((result) => result.status === status).length;
  if (isJson) context.printJson({ ok: count('failed') === 0, checks: redactDeep(results) });
  else context.print(`\n${words.verdict(count('failed'), count('warning'))}`);
  if (count('failed') > 0) process.exitCode = 1;
}

function formatFinding({ text }: CommandContext, name: CheckName, { status, summary, fixes }: Finding): string {
  const indent = statusWidth + nameWidth;
  const width = Math.max(30, (process.stdout.columns || Number.MAX_SAFE_INTEGER) - indent);
  const lines = [summary, ...fixes.map((fix) => `→ ${fix}`)].flatMap((line) =>
    wrapText(redact(plainLine(line)), width, { keepsWords: true }),
  );
  const head = padEnd(text.doctor.status(status), statusWidth) + padEnd(text.doctor.name(name), nameWidth);
  return head + lines.join(`\n${' '.repeat(indent)}`);
}
