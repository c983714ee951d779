import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readUiState, uiStatePath } from '../../../src/supervisor/storage/ui-state.ts';
import { writeUiState } from '../../../src/supervisor/storage/ui-state-job.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { useFolder } from './sandbox.ts';

test('each preference is remembered without disturbing the other', () => {
  const workspace = findWorkspace('/', { CTX_CLAUDE_HOME: useFolder() });
  writeUiState(workspace, { hasSeenWelcome: true });
  writeUiState(workspace, { prefersRow: true });
  expect(readUiState(workspace)).toEqual({ prefersRow: true, hasSeenWelcome: true });
});

test.each(['{"version":1,"prefersR', '{"version":9,"prefersRow":true}'])(
  '%s gives the defaults, and is kept',
  (text) => {
    const workspace = findWorkspace('/', { CTX_CLAUDE_HOME: useFolder() });
    writeFileSync(uiStatePath(workspace), text);
    expect(readUiState(workspace)).toEqual({ prefersRow: false, hasSeenWelcome: false });
    expect(() => writeUiState(workspace, { prefersRow: true })).toThrow('left as it is');
    expect(readFileSync(uiStatePath(workspace), 'utf8')).toBe(text);
  },
);

test('what 0.1.0 stored opens, and stays private and whole through a change', () => {
  const workspace = findWorkspace('/', { CTX_CLAUDE_HOME: useFolder() });
  const path = uiStatePath(workspace);
  writeFileSync(path, '{"version":1,"prefersRow":true}\n', { mode: 0o600 });
  expect(readUiState(workspace).prefersRow).toBe(true);
  writeUiState(workspace, { hasSeenWelcome: true });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 1, prefersRow: true, hasSeenWelcome: true });
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
