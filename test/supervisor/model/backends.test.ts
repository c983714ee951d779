import { expect, onTestFinished, test, vi } from 'vitest';
import { textFor } from '../../../src/engine/messages/table.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';
import { askNotesModel } from '../../../src/supervisor/model/backends.ts';

const answered = { isAnswered: true, text: 'Done' };

function ask(settings, parts) {
  const context = {
    settings: () => ({ ...defaultSettings, ...settings }),
    conversation: () => ({ model: 'claude-opus' }),
    text: () => textFor('en'),
    dispatch() {},
    ...parts,
  };
  return askNotesModel(context, { prompt: 'Read this', maxTokens: 10 }, {});
}

test.each([
  ['sonnet', ['wanted', 'sonnet']],
  ['claude-opus', ['wanted', 'sonnet', 'claude-opus']],
])("a refused model gives way to Sonnet before the conversation's own (%s answers)", async (allowed, expected) => {
  const tried = [];
  const complete = async ({ model }) =>
    tried.push(model) && model === allowed ? answered : { isAnswered: false, status: 404 };
  expect(await ask({ 'notes.model': 'wanted' }, { model: { complete } })).toEqual(answered);
  expect(tried).toEqual(expected);
});

test.each([
  [['zdr'], 'heard', 'data rules (zdr)'],
  [null, 'policy', 'does not know'],
  [null, 'heard', undefined],
  [[], 'policy', undefined],
])(
  'under the data rules %j (%s) the api backend sends only if there are none, or says why',
  async (rules, hooks, reason) => {
    vi.stubEnv('CTX_CLAUDE_API_KEY', 'made-up');
    vi.stubEnv('CTX_CLAUDE_API_URL', 'http://127.0.0.1:9');
    onTestFinished(() => void vi.unstubAllEnvs());
    const metered = vi.fn(async () => answered);
    const result = await ask(
      { 'notes.backend': 'api' },
      { model: { metered }, conversation: () => ({ hooks }), bridge: { readDataRules: async () => rules } },
    );
    expect(metered).toHaveBeenCalledTimes(reason ? 0 : 1);
    if (reason) expect(result.detail).toContain(reason);
  },
);
