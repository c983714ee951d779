import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CommandContext } from '../commands/context.ts';
import { findClaude } from '../launch/find-claude.ts';
import { namePrefix } from '../pane/keys.ts';
import { startScriptedApi } from './api/server.ts';
import { preparePlan, prepareProject } from './project.ts';
import { createScratch, type Scratch } from './scratch.ts';
import { createTour } from './tour.ts';

/** They describe the terminal. Nothing else of the user's environment goes in. */
const terminalVariables = ['TERM', 'COLORTERM', 'NO_COLOR', 'TERM_PROGRAM', 'TERM_PROGRAM_VERSION'];
const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs this program again, on a scratch home and the scripted API, and resolves to its exit status. */
export async function runDemo({ text, settings, overrides, print }: CommandContext): Promise<number> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new Error(text.demo.needsTerminal);
  const claude = findClaude(process.env);
  // We outlive a signal, to remove the scratch folder once the program has restored the terminal.
  const ending = new AbortController();
  for (const name of endingSignals) process.on(name, () => ending.abort());

  const scratch = createScratch();
  const api = await startScriptedApi();
  try {
    const { ruleId } = await prepareProject(scratch, settings, text);
    const showHint = useStatusLine(scratch, text.demo.label);
    const planWindow = await preparePlan(scratch);
    api.plan = { five_hour: planWindow };
    api.script = createTour({
      planWindow,
      project: scratch.project,
      ruleId,
      words: text.demo,
      prefix: namePrefix(settings['keys.prefix']),
      showHint,
    });
    const terminal = Object.entries(process.env).filter(([name]) => terminalVariables.includes(name));
    const env = {
      ...scratch.environment(api.url, 'max'),
      ...Object.fromEntries(terminal),
      CTX_CLAUDE_BIN: claude.path,
    };
    const args = [...overrides.flatMap((override) => ['--ctx-set', override]), '--permission-mode', 'manual'];
    return ending.signal.aborted ? 1 : await runProgram(args, scratch.project, env, ending.signal);
  } finally {
    await api.close();
    scratch.remove();
    if (!ending.signal.aborted) print(text.demo.ended);
  }
}

/** Claude Code's status line stays under the prompt whatever happens, so the label and the hint live there. */
function useStatusLine(scratch: Scratch, label: string): (hint: string) => void {
  scratch.writeClaudeSettings({
    statusLine: { type: 'command', command: 'cat "$HOME/hint"' },
    theme: 'auto',
    permissions: { allow: ['Edit(./cart.mjs)', 'Bash(node --test)', 'Bash(git push --force)'] },
    spinnerTipsEnabled: false,
    promptSuggestionEnabled: false,
    // Its background daemon would outlive the demo.
    disableAgentView: true,
  });
  return (hint) => void scratch.write(join(scratch.home, 'hint'), `${label}\n\x1b[1m${hint}\x1b[0m\n`);
}

async function runProgram(args: string[], cwd: string, env: NodeJS.ProcessEnv, ending: AbortSignal): Promise<number> {
  const program = fileURLToPath(new URL('./ctx-claude.js', import.meta.url));
  const child = spawn(process.execPath, [program, ...args], { cwd, env, stdio: 'inherit' });
  ending.addEventListener('abort', () => child.kill('SIGTERM'));
  await once(child, 'exit');
  return child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? 1);
}
