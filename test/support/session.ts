import type { Plan } from '../../src/app/demo/api/plan.ts';
import type { Script } from '../../src/app/demo/api/reply.ts';
import type { ApiRequest, RequestKind } from '../../src/app/demo/api/request.ts';
import { startScriptedApi } from '../../src/app/demo/api/server.ts';
import { commitProject, createScratch, type Scratch, type Subscription } from '../../src/app/demo/scratch.ts';
import { runProgram } from './command.ts';
import { type CommandLine, underManagedSettings } from './managed.ts';
import { claudePath, programPath } from './paths.ts';
import { openTerminal } from './terminal.ts';

export interface LaunchOptions {
  script?: Script;
  /** Each is passed as `--ctx-set`. */
  settings?: Record<string, string | number | boolean>;
  /** Claude Code's user settings: `{ promptCacheTtl: '1h' }`. */
  claudeSettings?: Record<string, unknown>;
  /** Signs in with a made-up token in place of the key. It brings the one-hour cache, and `team` a policy. */
  subscription?: Subscription;
  /** The subscription's limits at the start. Change them through `api.plan`. */
  plan?: Plan;
  /** Usage comes from each request's real size, and from a real prompt cache that `api.expireCache()` empties. */
  isMeasured?: boolean;
  /** The API's refusals that the test asks for. Any other fails it. */
  expectedRefusal?: RegExp;
  /** An organisation's managed settings. The test needs `test.runIf(canManageSettings())`. */
  managedSettings?: Record<string, unknown>;
  /** `--permission-mode manual` is added unless they name a mode or a `ctx` command. */
  args?: string[];
  env?: Record<string, string>;
  columns?: number;
  rows?: number;
  /** Launches in this one, and leaves it in place. */
  scratch?: Scratch;
  /** By default, the scratch project. */
  cwd?: string;
  /** Another copy of the built program. */
  program?: string;
  /** Claude Code by itself. */
  bare?: boolean;
  /** `false` returns at once. */
  waitsForPrompt?: boolean;
}

export type Session = Awaited<ReturnType<typeof startSession>>;

export function createProject(files: Record<string, string> = { 'README.md': '# Scratch\n' }): Scratch {
  const scratch = createScratch();
  commitProject(scratch, files);
  return scratch;
}

/** Starts the built program with the real Claude Code and the scripted API. The caller must `close()` it. */
export async function startSession(options: LaunchOptions = {}) {
  const scratch = options.scratch ?? createProject();
  if (options.claudeSettings) scratch.writeClaudeSettings(options.claudeSettings);
  const api = await startScriptedApi(options.script);
  const { managedSettings, subscription, plan = {}, isMeasured, expectedRefusal } = options;
  const windowTokens = options.env?.CLAUDE_CODE_DISABLE_1M_CONTEXT ? 200_000 : undefined;
  Object.assign(api, { plan, isMeasured, expectedRefusal, windowTokens });
  const terminal = openTerminal({
    ...underManagedSettings(scratch, managedSettings, commandLine(options)),
    cwd: options.cwd ?? scratch.project,
    env: { ...scratch.environment(api.url, subscription), CTX_CLAUDE_BIN: claudePath, ...options.env },
    columns: options.columns,
    rows: options.rows,
  });
  const { waitFor } = terminal;
  const draft = () => promptBox(terminal.child());

  /** Types a line, or pastes a long text, and waits until the prompt box shows it. */
  async function write(text: string): Promise<void> {
    const isPasted = text.includes('\n') || text.length > 200;
    const squeezed = (value = '') => value.replace(/\s/g, '');
    const ending = squeezed(text.replace(/^!/, '')).slice(-40);
    if (isPasted) terminal.paste(text);
    else terminal.type(text);
    await waitFor(() => squeezed(draft()).includes(ending) || (isPasted && draft()?.includes('[Pasted text')), {
      what: `"${ending}" in the prompt box`,
    });
  }

  /** Writes the text and presses Enter: for a slash command, or a turn that the script holds. */
  async function send(text: string): Promise<void> {
    await write(text);
    terminal.press('enter');
  }

  const isWorking = () => /esc to interrupt|^[·✢✳✶✻✽*] [^\n]*…/m.test(terminal.child());

  /** Sends a message and waits until its turn has ended. Resolves to the turn's first request. */
  async function say(text: string): Promise<ApiRequest> {
    await write(text);
    const written = draft();
    const turnsBefore = api.of('turn').length;
    const turns = () => api.of('turn').slice(turnsBefore);
    terminal.press('enter');
    await waitFor(
      () =>
        turns().some((turn) => turn.state === 'answered' && !turn.isToolCalled) && draft() !== written && !isWorking(),
      { what: `the end of the turn for "${text.slice(0, 60)}"` },
    );
    return turns()[0] as ApiRequest;
  }

  const session = {
    ...terminal,
    api,
    scratch,
    /** The prompt box's text, dim hints included. `undefined` while something covers it. */
    draft,
    write,
    send,
    say,
    isWorking,
    waitForPrompt: () => waitFor(() => draft() !== undefined && !isWorking(), { what: 'the prompt' }),
    /** The nth request of a kind, counted from 1, or the first that passes a test. */
    waitForRequest(kind: RequestKind, which: number | ((request: ApiRequest) => unknown) = 1): Promise<ApiRequest> {
      const matches = typeof which === 'number' ? (request: ApiRequest) => request.ordinal === which : which;
      return waitFor(() => api.of(kind).find(matches), { what: `a ${kind} request: ${which}` });
    },
    ctx: (...args: string[]) =>
      runProgram(scratch, ['ctx', ...args], { apiUrl: api.url, cwd: options.cwd, managedSettings, subscription }),
    /** Leaves as a user does, so that the conversation can be resumed. */
    async quit() {
      await send('/exit');
      return terminal.exited();
    },
    async close() {
      await terminal.kill();
      await api.close();
      if (!options.scratch) scratch.remove();
    },
  };

  try {
    if (options.waitsForPrompt !== false) await session.waitForPrompt();
  } catch (error) {
    await session.close();
    throw error;
  }
  return session;
}

function commandLine({ bare, program = programPath, args = [], settings = {} }: LaunchOptions): CommandLine {
  const claudeArgs =
    args.some((arg) => arg.startsWith('--permission-mode')) || args[0] === 'ctx'
      ? args
      : ['--permission-mode', 'manual', ...args];
  if (bare) return { command: claudePath, args: claudeArgs };
  const flags = Object.entries(settings).flatMap(([key, value]) => ['--ctx-set', `${key}=${value}`]);
  return { command: process.execPath, args: [program, ...flags, ...claudeArgs] };
}

/** The text between the last two rules, when it opens with the prompt's mark. */
function promptBox(screen: string): string | undefined {
  const lines = screen.split('\n');
  const [top, bottom] = lines.flatMap((line, row) => (line.startsWith('───') ? [row] : [])).slice(-2);
  if (top === undefined || bottom === undefined) return undefined;
  const box = lines.slice(top + 1, bottom).join('\n');
  return /^[❯!]/.test(box) ? box.slice(1).trim() : undefined;
}
