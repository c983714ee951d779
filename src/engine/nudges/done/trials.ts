import { readScript, type SimpleCommand } from '../../shell/script.ts';
import { anyOf } from '../../text/patterns.ts';
import { exitOf } from '../../work/exit.ts';
import { commandLineOf } from '../../work/read.ts';
import { changesBy } from '../../work/shell-edits.ts';
import { outcomeOfOutput } from '../../work/summaries.ts';
import type { FinishedCall } from '../../work/work.ts';
import { nameOfCodeChange } from './edits.ts';

const verifyingTool =
  /^mcp__.*(?:(?<!la)test|diagnostics|problems|lint|build|execute|migration|browser|playwright|puppeteer|chrome|preview)/i;
const readsCi = /^gh (?:pr checks|run (?:watch|view))\b/;
const localAddress = /localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]/;
const interpreter = /^(?:node|bun|deno|python[\d.]*|ruby|php|perl)$/;
/** A watcher or a dev server checks each edit by itself, and says so in its log. */
const readsLog =
  /^(?:BashOutput|TaskOutput|Monitor) |^(?:Read|tail|cat|grep) .*\.(?:log|out|output)\b|^\S+ (?:compose )?(?:logs|capture-pane)\b/;
const troubleInLog = /(?<!\b(?:0|no|without) )\b(?:errors?|failed|exception)\b/i;
const hookPassed = /\.{5}Passed$/m;

/** The ways to run a program are endless, so these list what does not run it: looking, tidying and the shell's own work. */
const inertProgram = anyOf(
  /^(?:cat|bat|head|tail|less|[ef]?grep|rg|ag|ast-grep|find|fd|ls|eza|tree|wc|stat|file|du|df|diff|cmp|od|xxd|nl|which|type|ps|pgrep|lsof)$/,
  /^(?:g?sed|awk|sort|uniq|cut|tr|jq|yq|tee|xargs|basename|dirname|realpath|date|env|pbcopy|open|code|git|gh|glab|jj|hg|svn)$/,
  /^(?:mkdir|rmdir|rm|mv|cp|ln|touch|chmod|chown|tar|zip|unzip|rsync|scp|patch|kill|pkill|killall|black|isort|pip3?|brew|apt(?:-get)?)$/,
  /^(?:cd|pushd|popd|pwd|echo|printf|export|set|unset|read|sleep|wait|true|false|exit|test|\[|:|)$/,
);
const chore =
  /^\S+ (?:run )?(?:install|i|ci|add|remove|uninstall|update|sync|get|mod|pip|init|info|view|show|list|ls|ps|logs|outdated|audit|version|clean|generate|stop|down)(?: |$)|fmt\b|format|prettier|spotless| --(?:version|watch|list|collect-only)\b/;

/** Whether a call that is no check still shows that the edited files work: it runs them, or reads a clean report. */
export function triesTheWork(call: FinishedCall, edited: string[]): boolean {
  const { tool, input, text, isError } = call;
  if (isError) return false;
  const line = commandLineOf(call);
  if (line === undefined)
    return (
      verifyingTool.test(tool) || localAddress.test(`${input.url}`) || isCleanLog(`${tool} ${input.file_path}`, text)
    );
  const { outcome } = outcomeOfOutput(text);
  if (outcome === 'failed' || exitOf(call).type !== 'ended') return false;
  // An inline script that edits a file names it too, so only what follows the line's last edit can have tried it.
  const all = readScript(line).commands;
  return all.slice(all.findLastIndex(changesCode) + 1).some((command) => {
    const words = [command.program, ...command.words].join(' ');
    const ranHooks = command.program === 'git' && (outcome === 'passed' || hookPassed.test(text));
    return (
      ranHooks || readsCi.test(words) || isCleanLog(words, text) || (!chore.test(words) && mayRun(command, edited))
    );
  });
}

function changesCode(command: SimpleCommand): boolean {
  return changesBy(command, '').some((change) => nameOfCodeChange(change, {}, '') !== undefined);
}

function isCleanLog(reader: string, text: string): boolean {
  return readsLog.test(reader) && !troubleInLog.test(text) && outcomeOfOutput(text).outcome !== 'failed';
}

function mayRun({ program, words, input = '', isWrapper, isBackground }: SimpleCommand, edited: string[]): boolean {
  if (isWrapper || isBackground || inertProgram.test(program)) return false;
  if (/^(?:curl|wget|http)$/.test(program)) return words.some((word) => localAddress.test(word));
  const isInline = words.every((word) => word.startsWith('-')) || words.some((word) => /^-\w*[cer]$/.test(word));
  if (!interpreter.test(program) || !isInline) return true;
  // Any script may load the changed module. An inline one shows whether it does.
  const names = new Set([...words, input].join(' ').split(/[^\w-]+/));
  return edited.some((name) => names.has(name.replace(/\.\w+$/, '')));
}
