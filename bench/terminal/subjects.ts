import type { Script } from '../../src/app/demo/api/reply.ts';
import { startScriptedApi } from '../../src/app/demo/api/server.ts';
import { claudePath, programPath } from '../../test/support/paths.ts';
import { descendantsOf, isRunning, killAll } from '../../test/support/processes.ts';
import { createProject } from '../../test/support/session.ts';
import { scratchTmux } from '../../test/support/tmux.ts';
import { until } from '../../test/support/wait.ts';
import { type Driver, drive } from './driver.ts';

const subjectNames = ['bare', 'tmux', 'ctx-claude'] as const;
export type SubjectName = (typeof subjectNames)[number];
export type Subject = Awaited<ReturnType<typeof prepare>>;

/** The tmux pane beside Claude Code changes once a second. */
const ticker = 'while date; do sleep 1; done';

/** One way of running a program, with a home and an API of its own. */
async function prepare(name: SubjectName, script?: Script) {
  const scratch = createProject();
  scratch.writeClaudeSettings({ promptCacheTtl: '1h' });
  const tmux = scratchTmux(scratch);
  const api = await startScriptedApi(script);
  let driver: Driver | undefined;

  async function stop(): Promise<void> {
    const pids = driver ? [driver.pid, ...descendantsOf(driver.pid)] : [];
    driver = undefined;
    if (name === 'tmux') await tmux.stop();
    killAll(pids);
    await until(() => !pids.some(isRunning));
  }

  return {
    name,
    scratch,
    stop,
    start(program = claudePath, isParsed = true): Driver {
      const args = ['--permission-mode', 'manual'];
      const split = [';', 'split-window', '-h', '-d', '-l', '32', ticker];
      const commandLine = {
        bare: { command: program, args },
        tmux: tmux.commandLine('new-session', program, ...args, ...split),
        'ctx-claude': { command: process.execPath, args: [programPath, ...args] },
      }[name];
      // Killed twice soon after a start, Claude Code would leave its usual renderer, and in that subject's home alone.
      const env = { ...scratch.environment(api.url), CTX_CLAUDE_BIN: program, CLAUDE_CODE_NO_FLICKER: '1' };
      driver = drive({ ...commandLine, cwd: scratch.project, env }, isParsed);
      return driver;
    },
    /** The process that stands between the terminal and the program. */
    hostPid: () => (name === 'tmux' ? tmux.serverPid() : (driver?.pid ?? 0)),
    async close() {
      await stop();
      await api.close();
      scratch.remove();
    },
  };
}

/** Runs `use` with every subject, in the order of `subjectNames`, and cleans up after them. */
export async function withSubjects<Result>(use: (subjects: Subject[]) => Promise<Result>, script?: Script) {
  const subjects: Subject[] = [];
  try {
    for (const name of subjectNames) subjects.push(await prepare(name, script));
    return await use(subjects);
  } finally {
    for (const subject of subjects) await subject.close();
  }
}

export const promptIsUp = (driver: Driver) => driver.shows('? for shortcuts');

/** Sends a message, and waits for the reply's last words and the end of the turn. */
export async function converse(driver: Driver, message: string, lastWords: string): Promise<void> {
  driver.type(message);
  await driver.shows(message);
  driver.type('\r');
  await driver.shows(lastWords);
  await driver.when(() => !driver.screen().includes('esc to interrupt'));
}

/** `1.12× (4.0 ms; bare 3.6, tmux 3.8)`, from a value for each subject. */
export function compare([bare = 0, tmux = 0, ours = 0]: number[], against: 'bare' | 'tmux', digits: number): string {
  const ratio = ours / (against === 'bare' ? bare : tmux);
  return `${ratio.toFixed(2)}× (${ours.toFixed(digits)} ms; bare ${bare.toFixed(digits)}, tmux ${tmux.toFixed(digits)})`;
}
