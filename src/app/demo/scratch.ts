import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const madeUpKey = ['sk', 'ant', 'scripted', '0'.repeat(24)].join('-');
const madeUpToken = ['sk', 'ant', 'oat01', 'scripted', '0'.repeat(24)].join('-');
const systemPath = [dirname(process.execPath), '/usr/local/bin', '/usr/bin', '/bin'].join(':');

export type Subscription = 'max' | 'team';

/** A throwaway home and project, in which Claude Code meets nothing of the user's. */
export interface Scratch {
  root: string;
  home: string;
  project: string;
  /** Our own config and data: the value of `CTX_CLAUDE_HOME`. */
  ctxHome: string;
  /** Built from nothing, so that no key, proxy or setting of the caller's is in it. */
  environment(apiUrl: string, subscription?: Subscription): Record<string, string>;
  /** Writes a file of the project, or at an absolute path, with its folders. Returns the full path. */
  write(path: string, content: string | Uint8Array): string;
  writeClaudeSettings(settings: Record<string, unknown>): void;
  git(...args: string[]): string;
  remove(): void;
}

export function createScratch(): Scratch {
  // Claude Code keys its trust by the real path, and the temporary folder is a link on macOS.
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'ctx-')));
  const home = join(root, 'home');
  const project = join(root, 'project');
  const temporary = join(root, 'tmp');
  const ctxHome = join(root, 'ctx');
  for (const folder of [home, project, temporary]) mkdirSync(folder);

  const base = { HOME: home, PATH: systemPath, LANG: 'C.UTF-8', TMPDIR: temporary, GIT_CONFIG_NOSYSTEM: '1' };
  const scratch: Scratch = {
    root,
    home,
    project,
    ctxHome,
    environment: (apiUrl, subscription) => ({
      ...base,
      TERM: 'xterm-256color',
      SHELL: '/bin/bash',
      CLAUDE_CODE_TMPDIR: temporary,
      CTX_CLAUDE_HOME: ctxHome,
      ANTHROPIC_BASE_URL: apiUrl,
      ...(subscription ? signedIn(subscription, apiUrl) : { ANTHROPIC_API_KEY: madeUpKey }),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      DISABLE_AUTOUPDATER: '1',
    }),
    write(path, content) {
      const fullPath = resolve(project, path);
      mkdirSync(dirname(fullPath), { recursive: true });
      writeFileSync(fullPath, content);
      return fullPath;
    },
    writeClaudeSettings: (settings) =>
      void scratch.write(join(home, '.claude/settings.json'), JSON.stringify(settings)),
    git: (...args) => execFileSync('git', args, { cwd: project, env: base, encoding: 'utf8', stdio: 'pipe' }),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };

  scratch.write(join(home, '.gitconfig'), '[user]\nname = Scratch\nemail = scratch@example.invalid\n');
  scratch.write(
    join(home, '.claude.json'),
    JSON.stringify({
      hasCompletedOnboarding: true,
      theme: 'dark',
      customApiKeyResponses: { approved: [madeUpKey.slice(-20)], rejected: [] },
      projects: { [project]: { hasTrustDialogAccepted: true } },
    }),
  );
  return scratch;
}

/** On a subscription Claude Code tries outside hosts whatever it is told, so the scripted API is a proxy that refuses. */
function signedIn(subscription: Subscription, apiUrl: string): Record<string, string> {
  return {
    CLAUDE_CODE_OAUTH_TOKEN: madeUpToken,
    CLAUDE_CODE_SUBSCRIPTION_TYPE: subscription,
    HTTPS_PROXY: apiUrl,
    NO_PROXY: '127.0.0.1',
  };
}

/** Makes the project a repository with these files in its one commit. */
export function commitProject(scratch: Scratch, files: Record<string, string>): void {
  for (const [path, content] of Object.entries(files)) scratch.write(path, content);
  scratch.git('-c', 'init.defaultBranch=main', 'init');
  scratch.git('add', '.');
  scratch.git('commit', '--allow-empty', '-m', 'Start');
}
