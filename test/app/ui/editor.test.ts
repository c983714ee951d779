import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appTextFor } from '../../../src/app/messages/table.ts';
import { editText } from '../../../src/app/ui/editor.ts';
import { useWorkspace } from './harness.ts';

function setUp() {
  const folder = useWorkspace().cwd;
  const env = { PATH: process.env.PATH, TMPDIR: folder };
  const host = { lendTerminal: (use) => use() };
  return {
    folder,
    leftovers: () => readdirSync(folder).filter((name) => name.startsWith('ctx-claude-edit-')),
    edit: (variables, fileName = 'note.md') =>
      editText({ content: 'one\ntwo', fileName, host, text: appTextFor('en'), env: { ...env, ...variables } }),
    /** An editor that saves these bytes. */
    saving(bytes) {
      writeFileSync(join(folder, 'saved'), bytes);
      return { EDITOR: `cp "${folder}/saved"` };
    },
  };
}

test.each([
  ['UTF-8', Buffer.from('一\ntwo\n')],
  ['a byte order mark and CRLF', Buffer.from('\ufeff一\r\ntwo\r\n')],
  ['UTF-16', Buffer.from('\ufeff一\r\ntwo\r\n', 'utf16le')],
])('reads an edit saved with %s, and removes the file', async (_, bytes) => {
  const { edit, saving, leftovers } = setUp();
  expect(await edit(saving(bytes))).toEqual({ content: '一\ntwo\n' });
  expect(leftovers()).toEqual([]);
});

test('other line endings and a last newline are no change', async () => {
  const { edit, saving } = setUp();
  expect(await edit(saving('one\r\ntwo\r\n'))).toEqual({});
});

test('VISUAL beats EDITOR, and may be a path with spaces', async () => {
  const { edit, folder } = setUp();
  const program = join(folder, 'my editor');
  writeFileSync(program, '#!/bin/sh\necho replaced > "$1.new" && mv "$1.new" "$1"\n');
  chmodSync(program, 0o755);
  expect(await edit({ VISUAL: program, EDITOR: 'false' })).toEqual({ content: 'replaced\n' });
});

test('the file is private, and its name cannot leave its folder or run a command', async () => {
  const { edit } = setUp();
  const { content } = await edit(
    { EDITOR: 'show() { ls -ld "$(dirname "$1")" "$1" > "$1"; }; show' },
    '../$(x) 筆記.md',
  );
  expect(content).toMatch(/^drwx------.*\n-rw-------.*ctx-claude-edit-\w+\/x-筆記\.md\n$/);
});

test('a missing editor names the settings that choose one', async () => {
  const { problem } = await setUp().edit({ EDITOR: 'no-such-editor 2>/dev/null' });
  expect(problem).toMatch(/no-such-editor.*could not be started.*VISUAL or EDITOR/);
});

test('an edit that cannot be read is kept, and the message says where', async () => {
  const { edit, saving } = setUp();
  const bytes = Buffer.from([0x61, 0, 0, 0, 0xff, 0, 0xc3]);
  const { problem } = await edit(saving(bytes));
  expect(readFileSync(/kept in (.*)$/.exec(problem)[1])).toEqual(bytes);
});

test('a temporary folder that cannot be written is reported', async () => {
  const { edit, folder } = setUp();
  const { problem } = await edit({ TMPDIR: join(folder, 'missing'), EDITOR: 'true' });
  expect(problem).toContain('Could not write a temporary file');
});
