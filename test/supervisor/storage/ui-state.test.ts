import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readUiState, saveUiState, uiStatePath } from '../../../src/supervisor/storage/ui-state.ts';
import { findWorkspace } from '../../../src/supervisor/storage/workspace.ts';
import { useFolder } from './sandbox.ts';

test('each preference is remembered without disturbing the other', () => {
  const workspace = findWorkspace('/', { CTX_CLAUDE_HOME: useFolder() });
  saveUiState(workspace, { hasSeenWelcome: true });
  saveUiState(workspace, { prefersRow: true });
  expect(readUiState(workspace)).toEqual({ prefersRow: true, hasSeenWelcome: true });
});

test.each(['{"version":1,"prefersR', '{"version":9,"prefersRow":true}'])(
  '%s gives the defaults, and is kept',
  (text) => {
    const workspace = findWorkspace('/', { CTX_CLAUDE_HOME: useFolder() });
    writeFileSync(uiStatePath(workspace), text);
    expect(readUiState(workspace)).toEqual({ prefersRow: false, hasSeenWelcome: false });
    expect(saveUiState(workspace, { prefersRow: true })?.message).toContain('left as it is');
    expect(readFileSync(uiStatePath(workspace), 'utf8')).toBe(text);
  },
);
