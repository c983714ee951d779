import { leastCount } from '../../engine/promotion/candidates.ts';
import type { Settings } from '../../engine/settings/types.ts';
import { addGuard, changeGuard } from '../../supervisor/guards/store.ts';
import { offload } from '../../supervisor/jobs/offload.ts';
import { addEntry } from '../../supervisor/memory/entry/store.ts';
import { storeSettings } from '../../supervisor/settings/store.ts';
import { errorCode } from '../../supervisor/storage/error.ts';
import { userLanguage } from '../../supervisor/storage/language.ts';
import { findWorkspace } from '../../supervisor/storage/workspace.ts';
import { sharePlan } from '../../supervisor/usage/plans.ts';
import type { AppText } from '../messages/table.ts';
import type { PlanWindow } from './api/plan.ts';
import { commitProject, type Scratch } from './scratch.ts';

export const cartEdit = {
  before: 'export function total(items) {\n  return sum(items);\n}',
  after:
    'export function total(items, percentOff = 0) {\n  return Math.round((sum(items) * (100 - percentOff)) / 100);\n}',
};

/** Long enough to read a reply in, and short enough to wait for. */
export const demoIdleMs = 30_000;

const shelves = [
  'tea',
  'cups',
  'pots',
  'jars',
  'trays',
  'cloths',
  'spoons',
  'kettles',
  'sweets',
  'books',
  'cards',
  'gifts',
];
const productsPerList = 200;

export const priceLists = shelves.map((shelf) => `prices/${shelf}.csv`);
/** Only the first list names it, and the scripted summary leaves it out, so that it takes Recall to find it again. */
export const exemptProduct = 'matcha';

function priceList(shelf: string, index: number): [string, string] {
  const rows = Array.from({ length: productsPerList }, (_, row) => `${shelf}-${row + 1},${250 + 5 * row},in stock`);
  const exception = index === 0 ? [`${exemptProduct},1800,never discounted: the supplier forbids it`] : [];
  return [`prices/${shelf}.csv`, `${['product,cents,note', ...exception, ...rows].join('\n')}\n`];
}

const files = {
  ...Object.fromEntries(shelves.map(priceList)),
  'cart.mjs': `const sum = (items) => items.reduce((cents, item) => cents + item.cents, 0);\n\n${cartEdit.before}\n`,
  'cart.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import { total } from './cart.mjs';

test('adds up the cart', () => assert.equal(total([{ cents: 250 }, { cents: 750 }]), 1000));
`,
  'CLAUDE.md': '# Shop\n\nA throwaway project for the ctx-claude demo.\n',
};

/** A tiny shop, with a guard and a rule as if from earlier conversations. The tour proves the rule once more. */
export async function prepareProject(scratch: Scratch, settings: Settings, text: AppText): Promise<{ ruleId: string }> {
  try {
    commitProject(scratch, files);
  } catch (error) {
    // The tour works in a plain folder too, on a machine without git.
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const workspace = workspaceOf(scratch);
  await storeSettings(workspace, 'user', {
    language: userLanguage(),
    'keys.prefix': settings['keys.prefix'],
    'idle.after': demoIdleMs,
    // The script cannot follow the language of what is typed.
    'nudges.language': 'off',
  });
  await offload('uiState', 'writeUiState', workspace, { hasSeenWelcome: true });
  const rule = await addEntry(workspace, { kind: 'rule', title: text.demo.rule, count: leastCount - 1 });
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

/** A plan that another terminal has been using slowly. A forecast needs a few minutes of readings, and the tour is shorter. */
export async function preparePlan(scratch: Scratch): Promise<PlanWindow> {
  const minuteMs = 60_000;
  const nowMs = Date.now();
  const resetsAtMs = nowMs - (nowMs % minuteMs) + 130 * minuteMs;
  const readings = [
    { atMs: nowMs - 20 * minuteMs, percentUsed: 55 },
    { atMs: nowMs - 10 * minuteMs, percentUsed: 56 },
  ];
  const window = { kind: 'five_hour', percentUsed: 56, resetsAt: new Date(resetsAtMs).toISOString(), readings };
  await sharePlan(workspaceOf(scratch), [window], { HOME: scratch.home });
  return { used: window.percentUsed / 100, resetsAtMs };
}

function workspaceOf({ project, ctxHome }: Scratch) {
  return findWorkspace(project, { CTX_CLAUDE_HOME: ctxHome });
}
