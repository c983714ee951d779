import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newChain } from '../../../src/engine/handoff/content/chain.ts';
import { saveChain } from '../../../src/supervisor/handoff/chains.ts';
import { saveRecord } from '../../../src/supervisor/handoff/records.ts';
import { search } from '../../../src/supervisor/recall/search.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { folderNameOf } from '../../../src/supervisor/transcript/folders.ts';
import { writeRows } from '../../engine/transcript/rows.ts';
import { useFolder } from '../storage/sandbox.ts';

const hourMs = 3_600_000;

/** A project, our store for it, and Claude Code's folder of transcripts. Each new conversation is an hour later. */
export function useHome() {
  const root = useFolder();
  const project = join(root, 'shop');
  mkdirSync(project);
  const projects = join(root, 'claude', 'projects');
  const workspace = findWorkspace(project, { CTX_CLAUDE_HOME: join(root, 'ctx') });
  const scope = { kind: 'project', workspace, projects };
  let nowMs = Date.now() - 100 * hourMs;
  let files = 0;

  function write(name, text, cwd = project) {
    const path = join(projects, folderNameOf(cwd), name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    utimesSync(path, new Date(), new Date(nowMs + hourMs / 2));
    return path;
  }

  return {
    root,
    project,
    workspace,
    scope,
    write,
    /** `name` may also be a subagent's file. */
    converse(name, act, { cwd = project, ...shared } = {}) {
      nowMs += hourMs;
      const file = writeRows({ startMs: nowMs, prefix: `f${++files}x`, cwd, ...shared });
      act(file);
      return { ...file, path: write(`${name}.jsonl`, file.text(), cwd) };
    },
    storeChain: (sessionId, chain = {}) => saveChain(workspace, sessionId, { ...newChain(sessionId), ...chain }),
    async storeHandoff(sessionId, goal, text) {
      const id = `20260105-0900${10 + files}-abcd`;
      const facts = { kind: 'automatic', state: 'delivered', createdMs: nowMs + hourMs / 4, folder: project, pid: 1 };
      await saveRecord(workspace, { ...facts, id, sessionId, goal, text, lastReply: '', chain: newChain(sessionId) });
      return id;
    },
    find: (query, changes = {}, options = {}) => search({ ...scope, ...changes }, query, { limit: 20, ...options }),
  };
}
