import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { NumberedGuard } from '../src/engine/guards/guard.ts';
import { compileGuards, decide } from '../src/engine/guards/matcher/decide.ts';
import { guardsFile } from '../src/supervisor/guards/store.ts';
import { labelledCommands, labelledGuards } from '../test/engine/guards/labelled/index.ts';
import { type LaunchOptions, startSession } from '../test/support/session.ts';
import { until } from '../test/support/wait.ts';
import { workspaceOf } from '../test/support/workspace.ts';
import { type Figure, percentile } from './figure.ts';
import { claudePidUnder, cpuMeter, requireProc } from './terminal/usage.ts';

type Call = { name: string; input: Record<string, unknown> };
type Caller = Awaited<ReturnType<typeof startCaller>>;

const decisionRounds = 20;
const callRounds = 16;
const callsPerTurn = 12;
const permissions = { allow: ['Bash', 'Write'] };

export async function measure(): Promise<Figure[]> {
  return [measureDecisions(), ...(await measureCalls())];
}

/** The labelled set's guards, and more on the same few programs. Five name no program, so every command meets them. */
function hundredGuards(): NumberedGuard[] {
  const programs = ['git', 'npm', 'docker', 'kubectl', 'rm', 'gh', 'aws', 'make'];
  const more = Array.from({ length: 100 - labelledGuards.length }, (_, index): NumberedGuard => {
    const guard = { id: labelledGuards.length + index + 1, tool: 'Bash', mode: 'deny', message: 'No.' } as const;
    const program = programs[index % programs.length];
    if (index < 5) return { ...guard, match: `.*\\bprod${index}\\.example\\.com` };
    if (index % 3 === 0) return { ...guard, match: `${program} .*(task${index}|--option${index})\\b` };
    return { ...guard, command: `${program} task${index}`, flags: [['-x', '--extra']], unless: '--dry-run' };
  });
  return [...labelledGuards, ...more];
}

function measureDecisions(): Figure {
  const guards = compileGuards(hundredGuards());
  const round = () =>
    labelledCommands.map(({ command }) => {
      const startMs = performance.now();
      decide(guards, { tool: 'Bash', input: { command } });
      return performance.now() - startMs;
    });
  round();
  const samples = Array.from({ length: decisionRounds }, round).flat();
  const [median, p99] = [0.5, 0.99].map((share) => percentile(samples, share).toFixed(2));
  return { name: 'A decision with 100 guards', value: `median ${median} ms, p99 ${p99} ms`, target: 'p99 under 1 ms' };
}

async function measureCalls(): Promise<Figure[]> {
  requireProc();
  const hook = { type: 'command', command: `"${process.execPath}" -e "process.stdin.resume()"` };
  const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [hook] }] };
  const callers: Caller[] = [];
  try {
    // `true` ignores its arguments, so this line has a guard's words and takes no longer.
    callers.push(await startCaller({}, 'true git push'));
    for (const options of [{}, {}, { bare: true }, { bare: true, claudeSettings: { permissions, hooks } }]) {
      callers.push(await startCaller(options));
    }
    const [judged, guarded] = callers as [Caller, Caller];
    await judged.turnOnGuards();
    await guarded.turnOnGuards();
    const samples = callers.map((): number[] => []);
    const cpuSamples = callers.map((): number[] => []);
    // The sessions take turns, so that a change in the machine's load falls on all alike. The first round warms up.
    for (let round = 0; round <= callRounds; round++) {
      for (const [index, caller] of callers.entries()) {
        const { cyclesMs, cpuMs } = await caller.timeCalls();
        if (round === 0) continue;
        samples[index]?.push(...cyclesMs);
        cpuSamples[index]?.push(cpuMs);
      }
    }
    const [whenJudged = 0, withGuards = 0, without = 0, plain = 0, withHook = 0] = samples.map((cycles) =>
      percentile(cycles, 0.5),
    );
    const [, cpuWithGuards = 0, cpuWithout = 0, cpuPlain = 0] = cpuSamples.map((times) => percentile(times, 0.5));
    const added = (after: number, before: number) =>
      `${(after - before).toFixed(1)} ms (${after.toFixed(0)} against ${before.toFixed(0)} ms a call)`;
    return [
      { name: 'Added to a Bash call, with no guard', value: added(without, plain), target: 'at most 10 ms' },
      { name: 'Added to a Bash call, with 100 guards', value: added(withGuards, plain), target: 'at most 17 ms' },
      { name: "The same, for a line that has a guard's words", value: added(whenJudged, plain) },
      { name: "Added to Claude Code's CPU time in that call, with no guard", value: added(cpuWithout, cpuPlain) },
      { name: "Added to Claude Code's CPU time in that call, with 100 guards", value: added(cpuWithGuards, cpuPlain) },
      { name: 'Added by a settings hook that only starts Node', value: added(withHook, plain) },
      await measureFrozen(judged),
    ];
  } finally {
    for (const caller of callers) await caller.session.close();
  }
}

/** A tool that waited for the stopped supervisor would start only after the bridge's timeout of one second. */
async function measureFrozen(caller: Caller): Promise<Figure> {
  const path = (name: string) => join(caller.session.scratch.project, name);
  const unnamed = await caller.timeFrozen({ name: 'Write', input: { file_path: path('a'), content: 'a' } }, path('a'));
  const named = await caller.timeFrozen({ name: 'Bash', input: { command: 'true git push && touch b' } }, path('b'));
  return {
    name: 'Time to run a tool while the supervisor is stopped',
    value: `${unnamed.toFixed(0)} ms if no guard names it, ${named.toFixed(0)} ms if one does`,
    target: 'no wait for the first',
  };
}

async function startCaller(options: LaunchOptions, firstCommand = 'true') {
  const replies: (() => Promise<Call>)[] = [];
  let turns = 0;
  const session = await startSession({
    settings: { 'notes.auto': false, 'nudges.retry': false, 'nudges.done': false },
    claudeSettings: { permissions },
    script: async ({ kind }) => {
      const call = kind === 'turn' ? await replies.shift()?.() : undefined;
      return call && { tools: [call] };
    },
    ...options,
  });

  async function turnOnGuards(): Promise<void> {
    const workspace = workspaceOf(session.scratch);
    const stored = { state: 'on' as const, createdAtMs: 0, examples: { bad: [], good: [] } };
    const guards = hundredGuards().map((guard) => ({ ...guard, ...stored }));
    await guardsFile(workspace).update((book) => ({ ...book, guards }));
    await session.waitForPane('100 on');
  }

  /** From one request to the next: the reply, the call and its result. */
  async function timeCalls(): Promise<{ cyclesMs: number[]; cpuMs: number }> {
    const timesMs: number[] = [];
    const claudePid = options.bare ? session.pid : claudePidUnder(session.pid);
    let readCpuMs = () => 0;
    let cpuMs = 0;
    for (let index = 0; index <= callsPerTurn; index++) {
      replies.push(async () => {
        if (index === 0) readCpuMs = cpuMeter(claudePid);
        timesMs.push(performance.now());
        if (index === callsPerTurn) cpuMs = readCpuMs() / callsPerTurn;
        return { name: 'Bash', input: { command: `${firstCommand} && echo "call ${turns} ${index}"` } };
      });
    }
    await session.say(`round ${++turns}`);
    return { cyclesMs: timesMs.slice(1).map((timeMs, index) => timeMs - (timesMs[index] ?? 0)), cpuMs };
  }

  async function timeFrozen(call: Call, madePath: string): Promise<number> {
    let startMs = 0;
    replies.push(async () => {
      // Lets the turn's opening reports through first.
      await delay(300);
      process.kill(session.pid, 'SIGSTOP');
      startMs = performance.now();
      return call;
    });
    await session.send(`round ${++turns}`);
    try {
      await until(() => existsSync(madePath), { what: 'the tool to run' });
      return performance.now() - startMs;
    } finally {
      process.kill(session.pid, 'SIGCONT');
      await until(() => session.api.of('turn').at(-1)?.toolResults.length, { what: 'the result' });
      await session.waitForPrompt();
    }
  }

  return { session, turnOnGuards, timeCalls, timeFrozen };
}
