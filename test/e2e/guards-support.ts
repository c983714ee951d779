import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { launch, runCtx } from '../support/index.ts';
import { workspaceOf } from '../support/workspace.ts';

/** A session whose model makes whichever call the test asks for. */
export async function launchCaller({ script, ...options } = {}) {
  const tools = [];
  let turns = 0;
  const session = await launch({
    settings: { 'notes.auto': false },
    claudeSettings: { permissions: { allow: ['Bash', 'Write', 'mcp__notes'] } },
    ...options,
    script(request) {
      return request.kind === 'turn' && tools.length > 0 ? { tools: tools.splice(0) } : script?.(request);
    },
  });
  async function call(name, input) {
    tools.push({ name, input });
    const { ordinal } = await session.say(`step ${++turns}`);
    const request = await session.waitForRequest('turn', ordinal + 1);
    return { ...request.toolResults[0], newText: request.newText };
  }
  return {
    ...session,
    call,
    /** For a call that opens a dialog, and so does not end its turn. */
    async start(command) {
      tools.push({ name: 'Bash', input: { command } });
      await session.send(`step ${++turns}`);
    },
    run: (command) => call('Bash', { command }),
    has: (name) => existsSync(join(session.scratch.project, name)),
    workspace: workspaceOf(session.scratch),
  };
}

export async function addApproved(scratch, ...args) {
  const { id } = (await runCtx(scratch, 'guard', 'add', '--json', ...args)).json();
  await runCtx(scratch, 'guard', 'on', String(id));
}
