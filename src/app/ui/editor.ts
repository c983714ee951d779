import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { errorMessage } from '../../engine/text/errors.ts';
import { readText } from '../../supervisor/storage/read.ts';
import type { Host } from '../../supervisor/terminal/types.ts';
import type { AppText } from '../messages/table.ts';
import type { EditResult } from './protocol.ts';

export interface EditRequest {
  content: string;
  fileName: string;
  host: Pick<Host, 'lendTerminal'>;
  text: AppText;
  env: NodeJS.ProcessEnv;
}

/** What `sh` exits with when it cannot find or cannot run a command. */
const notRunnable = [126, 127];
const maxNameLength = 80;

/** Lets the user edit text in a private temporary file. It is left behind only if it holds an edit that we cannot read. */
export async function editText({ content, fileName, host, text, env }: EditRequest): Promise<EditResult> {
  let folder: string | undefined;
  let path: string | undefined;
  let isEdited = false;
  try {
    folder = await mkdtemp(join(env.TMPDIR || tmpdir(), 'ctx-claude-edit-'));
    const file = join(folder, safeName(fileName));
    path = file;
    await writeFile(file, content, { mode: 0o600 });
    const problem = await host.lendTerminal(() => runEditor(file, env, text));
    if (problem) return { problem };

    isEdited = true;
    const saved = (await readText(file))?.text;
    isEdited = false;
    return saved === undefined || comparable(saved) === comparable(content) ? {} : { content: saved };
  } catch (error) {
    const reason = errorMessage(error);
    return { problem: isEdited && path ? text.pane.editNotRead(reason, path) : text.pane.editNotStarted(reason) };
  } finally {
    // A folder that cannot be removed is private and temporary, and must not cost the edit.
    if (folder && !isEdited) await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Resolves to what went wrong, if anything did. As in git, the setting is a shell command and may hold arguments. */
async function runEditor(path: string, env: NodeJS.ProcessEnv, text: AppText): Promise<string | undefined> {
  const editor = env.VISUAL?.trim() || env.EDITOR?.trim() || 'vi';
  const isProgramPath = isAbsolute(editor) && existsSync(editor);
  const script = isProgramPath ? '"$0" "$1"' : `${editor} "$1"`;
  const [code, signal] = await once(spawn('/bin/sh', ['-c', script, editor, path], { stdio: 'inherit', env }), 'exit');
  if (code === 0) return undefined;
  if (notRunnable.includes(code)) return text.pane.editorMissing(editor);
  return text.pane.editorFailed(editor, String(signal ?? code));
}

/** The name may come from an entry's title. Its extension tells the editor how to colour the text. */
function safeName(fileName: string): string {
  const name = fileName.replace(/[^\p{L}\p{N}.-]+/gu, '-').slice(-maxNameLength);
  return name.replace(/^[.-]+/, '').replace(/^[\udc00-\udfff]/, '') || 'edit.md';
}

/** Editors change line endings and add a last newline without being asked. */
function comparable(content: string): string {
  return content.replace(/\r\n?/g, '\n').trimEnd();
}
