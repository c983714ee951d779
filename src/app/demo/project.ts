import type { Settings } from '../../engine/settings/types.ts';
import { addGuard, changeGuard } from '../../supervisor/guards/store.ts';
import { offload } from '../../supervisor/jobs/offload.ts';
import { addEntry } from '../../supervisor/memory/entry/store.ts';
import { storeSettings } from '../../supervisor/settings/store.ts';
import { errorCode } from '../../supervisor/storage/error.ts';
import { userLanguage } from '../../supervisor/storage/language.ts';
import { findWorkspace } from '../../supervisor/storage/workspace.ts';
import type { AppText } from '../messages/table.ts';
import { commitProject, type Scratch } from './scratch.ts';

export const cartEdit = {
  before: 'export function total(items) {\n  return sum(items);\n}',
  after:
    'export function total(items, percentOff = 0) {\n  return Math.round((sum(items) * (100 - percentOff)) / 100);\n}',
};

/** Long enough to read a reply in, and short enough to wait for. */
export const demoIdleMs = 30_000;

const files = {
  'cart.mjs': `const sum = (items) => items.reduce((cents, item) => cents + item.cents, 0);\n\n${cartEdit.before}\n`,
  'cart.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import { total } from './cart.mjs';

test('adds up the cart', () => assert.equal(total([{ cents: 250 }, { cents: 750 }]), 1000));
`,
  'CLAUDE.md': '# Shop\n\nA throwaway project for the ctx-claude demo.\n',
};

/** A tiny shop, with a guard and a well-worn rule as if from earlier conversations. */
export async function prepareProject(scratch: Scratch, settings: Settings, text: AppText): Promise<{ ruleId: string }> {
  try {
    commitProject(scratch, files);
  } catch (error) {
    // The tour works in a plain folder too, on a machine without git.
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const workspace = findWorkspace(scratch.project, { CTX_CLAUDE_HOME: scratch.ctxHome });
  await storeSettings(workspace, 'user', {
    language: userLanguage(),
    'keys.prefix': settings['keys.prefix'],
    'idle.after': demoIdleMs,
    // The script cannot follow the language of what is typed.
    'nudges.language': 'off',
  });
  await offload('uiState', 'writeUiState', workspace, { hasSeenWelcome: true });
  const rule = await addEntry(workspace, { kind: 'rule', title: text.demo.rule, count: 3 });
  const guard = await addGuard(workspace, {
    tool: 'Bash',
    mode: 'deny',
    message: text.demo.guard,
    command: 'git push',
    flags: [['-f', '--force']],
    examples: { bad: ['git push --force'], good: ['git push'] },
  });
  await changeGuard(workspace, guard.id, { kind: 'on' }, true);
  return { ruleId: rule.id };
}
