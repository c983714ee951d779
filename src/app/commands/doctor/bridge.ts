import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isTooOld } from '../../../engine/conversation/version.ts';
import { clip } from '../../../engine/text/plain.ts';
import { openBridge } from '../../../supervisor/bridge/endpoint.ts';
import { startScriptedApi } from '../../demo/api/server.ts';
import { createScratch } from '../../demo/scratch.ts';
import type { CommandContext } from '../context.ts';
import type { ClaudeSearch } from './claude.ts';
import { hookBlockers, policySign } from './claude-settings.ts';
import { type Finding, finding } from './finding.ts';

type Trial = { result: 'loaded' | 'silent' } | { result: 'not-set-up' | 'exited'; cause: string };

/** A bridge that loads is heard within a second or two. */
const patienceMs = 30_000;
/** Claude Code then starts a conversation, loads its plugins and waits for a first message, which never comes. */
const waitingArgs = ['--print', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'];

export async function checkBridge(context: CommandContext, claude: ClaudeSearch): Promise<Finding> {
  const { doctor: words, core } = context.text;
  if ('whyMissing' in claude || !claude.version || isTooOld(claude.version))
    return finding('skipped', words.needsClaude);
  const blockers = hookBlockers(context);
  if (blockers.length > 0) return finding('failed', words.bridgeBlocked, ...blockers);
  const trial = await tryBridge(claude.path);
  switch (trial.result) {
    case 'loaded': {
      const sign = policySign(context);
      return sign ? finding('warning', sign, core.underPolicy) : finding('ok', words.bridgeLoads);
    }
    case 'silent':
      return finding('failed', words.bridgeSilent, words.bridgeSilentFix);
    case 'not-set-up':
      return finding('failed', core.bridgeOff({ reason: 'failed', detail: trial.cause }), words.bridgeSetUpFix);
    case 'exited':
      return finding('warning', words.trialEnded(trial.cause), words.trialEndedFix);
  }
}

/** In a scratch home with a made-up key, so that none of the user's hooks runs and no model can be reached. */
async function tryBridge(claudePath: string): Promise<Trial> {
  const scratch = createScratch();
  const bridge = openBridge({ userDataDir: scratch.ctxHome });
  const api = await startScriptedApi();
  try {
    if (bridge.failure) return { result: 'not-set-up', cause: bridge.failure };
    const env = { ...scratch.environment(api.url), PATH: process.env.PATH, ...bridge.env };
    const child = spawn(claudePath, [...bridge.args, ...waitingArgs], {
      cwd: scratch.project,
      env,
      stdio: ['pipe', 'ignore', 'pipe'],
    });
    let complaint = '';
    child.stderr.on('data', (chunk) => (complaint = clip(complaint + chunk, 300)));
    const exited = once(child, 'exit');
    const trial = await Promise.race<Trial>([
      bridge.firstContact.then(() => ({ result: 'loaded' })),
      once(AbortSignal.timeout(patienceMs), 'abort').then(() => ({ result: 'silent' })),
      exited.then(([status, signal]) => ({ result: 'exited', cause: complaint.trim() || String(signal ?? status) })),
    ]);
    // Behind a wrapper script the signal may not reach Claude Code, but the end of its input does.
    child.stdin.destroy();
    child.stderr.destroy();
    child.kill('SIGKILL');
    await exited;
    return trial;
  } finally {
    bridge.close();
    await api.close();
    scratch.remove();
  }
}
