import { setTimeout as sleep } from 'node:timers/promises';
import type { Script } from '../../src/app/demo/api/reply.ts';
import { type Figure, percentile } from '../figure.ts';
import type { Driver } from './driver.ts';
import { converse, promptIsUp, type Subject, withSubjects } from './subjects.ts';
import { claudePidUnder, cpuMeter, memoryMb, requireProc } from './usage.ts';

interface ReplyCpu {
  hostMs: number;
  claudeMs: number;
}

const replyLines = 400;
const laterReplies = 10;
/** A launch has one first reply, and its figure varies by several points. */
const launches = 9;
/** Long enough for work after a turn to end. */
const settleMs = 15_000;
/** The countdown moves once a minute. */
const idleMs = 60_000;

/** 400 lines of six words, over about three seconds. */
const script: Script = (request) => {
  if (request.kind !== 'turn') return undefined;
  const lines = Array.from({ length: replyLines }, (_, line) => `Line ${line} of reply ${request.ordinal} **streams**`);
  return { text: `${lines.join('\n')}\nEnd of reply ${request.ordinal}.`, paceMs: 1 };
};

export function measure(): Promise<Figure[]> {
  requireProc();
  return withSubjects(async ([, tmux, ours]) => {
    if (!tmux || !ours) return [];
    const firstReplies: ReplyCpu[] = [];
    const launchAndReply = async () => {
      await ours.stop();
      const driver = ours.start();
      await driver.shows('Context');
      await sleep(settleMs / 3);
      firstReplies.push(await cpuOfReply(ours, driver, firstReplies.length + 1));
      return driver;
    };
    for (let launch = 1; launch < launches; launch++) await launchAndReply();
    const inTmux = tmux.start();
    await promptIsUp(inTmux);
    const inOurs = await launchAndReply();
    const pid = ours.hostPid();
    await cpuOfReply(tmux, inTmux, 1);
    const replies: Record<'tmux' | 'ours', ReplyCpu[]> = { tmux: [], ours: [] };
    await inOurs.shows('warm');
    await sleep(settleMs);
    const firstMb = memoryMb(pid, 'VmRSS');
    const idleCpuMs = cpuMeter(pid);
    await sleep(idleMs);
    const idleShare = idleCpuMs() / idleMs;
    for (let reply = 1; reply <= laterReplies; reply++) {
      replies.tmux.push(await cpuOfReply(tmux, inTmux, 1 + reply));
      replies.ours.push(await cpuOfReply(ours, inOurs, launches + reply));
    }
    await sleep(settleMs);
    const sharesOf = (all: ReplyCpu[]) => all.map(({ hostMs, claudeMs }) => hostMs / claudeMs);
    const shares = { tmux: sharesOf(replies.tmux), ours: sharesOf(replies.ours) };
    const [plainMs = 0, bridgedMs = 0] = [replies.tmux, replies.ours].map((all) =>
      percentile(
        all.map(({ claudeMs }) => claudeMs),
        0.5,
      ),
    );
    const percent = (share = 0) => `${(share * 100).toFixed(0)}%`;
    const median = (samples: number[]) => percent(percentile(samples, 0.5));
    const megabytes = (field: Parameters<typeof memoryMb>[1]) => `${memoryMb(pid, field).toFixed(0)} MB`;
    return [
      {
        name: "Our CPU during a streamed reply, against Claude Code's own",
        value: `${median(shares.ours)} (tmux ${median(shares.tmux)})`,
        target: '35%',
      },
      {
        name: 'The same in the first reply after a launch',
        value: `${median(sharesOf(firstReplies))} (of ${sharesOf(firstReplies).map(percent).join(', ')})`,
        target: '35%',
      },
      { name: 'The same in one reply after a pause of over a minute', value: percent(shares.ours[0]) },
      {
        name: "Claude Code's own CPU in that reply, with the bridge against without",
        value: `${(bridgedMs / plainMs).toFixed(2)}× (${bridgedMs.toFixed(0)} against ${plainMs.toFixed(0)} ms)`,
      },
      { name: 'Our idle CPU, countdown showing', value: `${(idleShare * 100).toFixed(2)}% of a core`, target: '0.5%' },
      { name: 'Our memory with the pane showing', value: `${firstMb.toFixed(0)} MB`, target: '140 MB' },
      {
        name: 'The same after ten times the output',
        value: `${megabytes('VmRSS')} (${megabytes('RssAnon')} not shared; peak ${megabytes('VmHWM')})`,
        target: '140 MB',
      },
    ];
  }, script);
}

async function cpuOfReply(subject: Subject, driver: Driver, reply: number): Promise<ReplyCpu> {
  const pid = subject.hostPid();
  const [hostMs, claudeMs] = [cpuMeter(pid), cpuMeter(claudePidUnder(pid))];
  await converse(driver, `question ${reply}`, `End of reply ${reply}.`);
  return { hostMs: hostMs(), claudeMs: claudeMs() };
}
