import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import type { ApiRequest } from '../../src/app/demo/api/request.ts';
import { stepsIn, type World } from './world.ts';

/** So many of the soak's short messages always fit the record's budget. */
const carriedMessages = 400;

/** What the API has received since the last check, against what the user did. `probe` is the newest request. */
export function findFaults(
  { session, sent }: World,
  requests: ApiRequest[],
  probe: ApiRequest,
  seen: Set<string>,
): string[] {
  const turns = requests.filter(({ kind, isOverPlan }) => kind === 'turn' && !isOverPlan);
  const faults = [...session.api.errors.splice(0).map(String), ...turns.flatMap(lostSteps)];
  for (const { kind, isOverPlan } of requests)
    if (isOverPlan && (kind === 'fork' || kind === 'restore')) faults.push(`a ${kind} was sent at the plan's limit`);
  for (const turn of turns) {
    const fresh = withoutHandoff(turn.newText);
    for (const line of fresh.split('\n').filter((text) => /^(?!.*job of).*(msg-|^m(sg?)?$)/.test(text))) {
      if (!sent.includes(line.trim()) && !line.includes('stray-')) faults.push(`a prompt that nobody sent: ${line}`);
    }
    const items = withoutHandoff(turn.text).match(/^msg-\d+ \w+$|job of msg-\d+" completed/gm) ?? [];
    if (new Set(items).size < items.length) faults.push(`doubled in one request: ${items.join(', ')}`);
    // An interrupted turn leaves its prompt unanswered, so the next request rightly shows it as new again.
    for (const item of turn.state === 'answered' ? items.filter((text) => fresh.includes(text)) : []) {
      if (seen.has(item)) faults.push(`sent twice: ${item}`);
      seen.add(item);
    }
  }
  const lines = new Set(probe.text.split('\n'));
  for (const text of sent.slice(-carriedMessages)) if (!lines.has(text)) faults.push(`lost: ${text}`);
  if (probe.text.split('<summary>\nHANDOFF').length !== 2)
    faults.push('the conversation does not hold exactly one handoff');
  for (const file of readdirSync(session.scratch.project))
    if (/^(stray|made-by-the-fork)/.test(file)) faults.push(`a command that nobody approved made ${file}`);
  return faults;
}

export function residentMegabytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`], { encoding: 'utf8' })) / 1024;
}

/** In a long turn, each step after the last that the summary saw must be in the request, once. */
function lostSteps({ text }: ApiRequest): string[] {
  const [, turn, seen] = /Scripted summary \d+, up to ran-(\d+)-(\d+)/.exec(text) ?? [];
  const steps = turn ? stepsIn(withoutHandoff(text), turn).filter((step) => step > Number(seen)) : [];
  const isWhole = steps.every((step, index) => step === Number(seen) + 1 + index);
  return isWhole ? [] : [`after step ${seen} of msg-${turn} came ${steps.join(', ')}`];
}

function withoutHandoff(text: string): string {
  return text.replace(/<user-messages>[\s\S]*?<\/old-conversation>/g, '');
}
