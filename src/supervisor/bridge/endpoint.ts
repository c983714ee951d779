import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { BatchReply } from '../../engine/conversation/protocol.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import type { Workspace } from '../storage/workspace.ts';
import { installBridge } from './install.ts';

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void;

/** The socket and the plugin folder: all that must exist before Claude Code starts. */
export interface BridgeEndpoint {
  /** They go before the user's arguments, so that ours is the first `--plugin-dir`. */
  args: string[];
  env: Record<string, string>;
  /** Why there is no bridge in this run. */
  failure?: string;
  firstContact: Promise<void>;
  serve(handler: RequestHandler): void;
  close(): void;
}

/** A Unix socket's path holds about 100 bytes, and ours adds 25 to the folder's. */
const longestParentBytes = 70;
/** Well inside the bridge's one-second timeout. */
export const pendingAfterMs = 300;
/** A supervisor that has not loaded by then never will, and Claude Code must not wait for it. */
const startCeilingMs = 15_000;

/** Never throws: without a bridge Claude Code still runs. */
export function openBridge(workspace: Pick<Workspace, 'userDataDir'>): BridgeEndpoint {
  let folder: string | undefined;
  const removeFolder = () => folder && rmSync(folder, { recursive: true, force: true });
  try {
    folder = mkdtempSync(join(Buffer.byteLength(tmpdir()) <= longestParentBytes ? tmpdir() : '/tmp', 'ctx-claude-'));
    const args = ['--plugin-dir', installInEither(join(workspace.userDataDir, 'bridge'), folder)];
    const socketPath = join(folder, 'socket');
    const { stop, ...listening } = listen(socketPath);
    const close = () => {
      stop();
      removeFolder();
    };
    return { args, env: { CTX_CLAUDE_SOCKET: socketPath }, ...listening, close };
  } catch (error) {
    removeFolder();
    return {
      args: [],
      env: {},
      failure: errorMessage(error),
      firstContact: new Promise(() => {}),
      serve() {},
      close() {},
    };
  }
}

/** The bridge looks in the user's plugins for compaction hooks, and cannot see Claude Code's arguments. */
export function pluginFoldersEnv(args: string[]): Record<string, string> {
  const folders = args.flatMap((arg, at) =>
    args[at - 1] === '--plugin-dir' ? arg : (/^--plugin-dir=(.+)/.exec(arg)?.[1] ?? []),
  );
  return folders.length > 0 ? { CTX_CLAUDE_PLUGIN_DIRS: folders.map((folder) => resolve(folder)).join('\n') } : {};
}

/** The lasting copy also serves a conversation that was moved to the background and outlives us. */
function installInEither(lastingParent: string, temporaryParent: string): string {
  try {
    return installBridge(lastingParent);
  } catch {
    // The data folder is full or read-only. Storage reports that when something is to be saved.
    return installBridge(temporaryParent);
  }
}

function listen(socketPath: string): Pick<BridgeEndpoint, 'firstContact' | 'serve'> & { stop(): void } {
  const early = new Set<Parameters<RequestHandler>>();
  const giveUpAtMs = Date.now() + startCeilingMs;
  let handler: RequestHandler | undefined;

  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    if (handler) return handler(request, response);
    const exchange: Parameters<RequestHandler> = [request, response];
    early.add(exchange);
    setTimeout(() => {
      if (!early.delete(exchange)) return;
      const reply: BatchReply = { confirmedSeq: 0, isPending: true };
      response.statusCode = request.url === '/send' && Date.now() < giveUpAtMs ? 200 : 503;
      response.end(JSON.stringify(reply));
    }, pendingAfterMs).unref();
  });
  // A socket that cannot be opened shows as a bridge that never connects.
  server.on('error', () => server.close());
  server.listen(socketPath).unref();

  return {
    firstContact: new Promise((resolve) => server.once('request', () => resolve())),
    serve(next) {
      handler = next;
      for (const exchange of early) next(...exchange);
      early.clear();
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
