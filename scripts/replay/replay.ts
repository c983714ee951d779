// npm run replay -- FOLDER [--json]: plays Claude Code transcripts through the engine, and executes nothing.
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { redact } from '../../src/engine/redaction/redact.ts';
import { errorMessage } from '../../src/engine/text/errors.ts';
import { plainText } from '../../src/engine/text/plain.ts';
import type { Entry } from '../../src/engine/transcript/entry.ts';
import { reportsOf } from '../../src/engine/transcript/reports.ts';
import { loadConversation } from '../../src/supervisor/transcript/load.ts';
import { judgeCommands } from './guards.ts';
import { asTheBridgeSends, type Finding, play } from './play.ts';
import { findWork } from './work.ts';

const isJson = process.argv.includes('--json');
const totals = new Map<string, number>();
const count = (name: string, amount = 1) => totals.set(name, (totals.get(name) ?? 0) + amount);

try {
  const [target] = process.argv.slice(2).filter((word) => word !== '--json');
  if (!target) throw new Error('Usage: npm run replay -- FOLDER [--json]');
  // npm runs a script in the package's folder, and names the user's here.
  for (const path of await transcriptsIn(resolve(process.env.INIT_CWD ?? '', target))) await replay(path);
  if (isJson) console.log(JSON.stringify({ type: 'totals', ...Object.fromEntries(totals) }));
  else console.log(['== Totals', ...[...totals].map(([name, total]) => `${name}: ${total}`).sort()].join('\n'));
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}

async function transcriptsIn(target: string): Promise<string[]> {
  if ((await stat(target)).isFile()) return [target];
  const names = await readdir(target, { recursive: true });
  const transcripts = names.filter((name) => name.endsWith('.jsonl') && !/(^|\/)(subagents\/|agent-)/.test(name));
  if (transcripts.length === 0) throw new Error(`There is no transcript (.jsonl) in ${target}.`);
  return transcripts.sort().map((name) => join(target, name));
}

async function replay(path: string): Promise<void> {
  const { entries, badRows } = await loadConversation(path);
  const file = basename(path);
  count('conversations');
  count('rows skipped', badRows);
  count('prompts', entries.filter(({ kind }) => kind === 'prompt').length);
  count('tool results', entries.filter(({ kind }) => kind === 'result').length);
  reportWork(file, entries);
  reportGuards(file, entries);
  for (const finding of play(basename(path, '.jsonl'), entries)) {
    const title = titleOf(finding);
    count(title);
    if (finding.type === 'record') countChecks(finding.text);
    if (isJson) console.log(JSON.stringify({ file, ...finding }));
    else console.log(plainText(`== ${file} ${finding.at} ${title}\n${redact(finding.text)}\n`));
  }
}

/** Each check and each file that is not listed has a line of `--json`, to be read against the transcript. */
function reportWork(file: string, entries: Entry[]): void {
  const reports = reportsOf(entries).map(({ report }) => asTheBridgeSends(report));
  const { checks, committed, lacksSubagents } = findWork(
    entries,
    reports.filter((report) => report.type === 'tool-result'),
  );
  for (const check of checks) {
    count(`checks ${check.outcome}`);
    if (isJson) console.log(JSON.stringify({ file, ...check }));
  }
  for (const { path, isListed } of committed) {
    count(`committed files ${isListed ? 'listed' : 'not listed'}${lacksSubagents ? ', subagents missing' : ''}`);
    if (isJson && !isListed) console.log(JSON.stringify({ file, type: 'unlisted-file', path, lacksSubagents }));
  }
}

function reportGuards(file: string, entries: Entry[]): void {
  const calls = reportsOf(entries).flatMap(({ report }) => (report.type === 'tool-result' ? [report] : []));
  for (const verdict of judgeCommands(calls, entries.find(({ cwd }) => cwd)?.cwd ?? '/')) {
    count('shell commands');
    if (verdict.decision === 'allow') continue;
    count(`shell commands, starter guards ${verdict.decision}`);
    if (isJson) console.log(JSON.stringify({ file, type: 'starter-guard', ...verdict }));
    else console.log(plainText(`== ${file} ${verdict.guard}\n${redact(verdict.subject ?? '')}\n`));
  }
}

function titleOf(finding: Finding): string {
  if (finding.type === 'record') return `record at ${finding.moment}`;
  return finding.type === 'nudge' ? `nudge ${finding.kind}` : 'fault';
}

function countChecks(record: string): void {
  const checks = /^<last-checks>$([\s\S]*?)^<\/last-checks>$/m.exec(record)?.[1] ?? '';
  for (const [, outcome] of checks.matchAll(/^(passed|FAILED|unknown|not run):/gm)) count(`recorded checks ${outcome}`);
}
