import type { EngineInterface } from 'claude-code';

/** Where the main conversation's shell stood when its last batch ended, until anything may have moved it. */
let known: string | undefined;

export function noteDirectory(directory: string | undefined): void {
  known = directory;
}

/** Asking Claude Code is a round trip, which a guarded call has to wait for. */
export async function directoryOf($: EngineInterface, agentId: string | undefined): Promise<string | undefined> {
  return (agentId ? undefined : known) ?? $.session.cwd().catch(() => undefined);
}
