import { expect, test, vi } from 'vitest';
import { appTextFor } from '../../../../src/app/messages/table.ts';
import { settingsSources } from '../../../../src/app/review/sources/settings.ts';
import { settingsPath } from '../../../../src/supervisor/settings/file.ts';
import { openSettings } from '../../../../src/supervisor/settings/open.ts';
import { findWorkspace } from '../../../../src/supervisor/storage/workspace.ts';
import { writeAtomicSync } from '../../../../src/supervisor/storage/write.ts';
import { useFolder } from '../../../supervisor/storage/sandbox.ts';

function useTab(...overrides: string[]) {
  const env = { HOME: useFolder() };
  const workspace = findWorkspace(env.HOME, env);
  const ask = vi.fn();
  const context = () => {
    const settings = openSettings({ workspace, overrides, env }).current();
    return { workspace, ask, text: appTextFor('en'), snapshot: { settings } };
  };
  const entries = () => settingsSources[0].load(context());
  const entry = async (id) => (await entries()).find((each) => each.id === id);
  async function press(id, key, answer?) {
    ask.mockResolvedValue(answer);
    return (await entry(id))
      .commands()
      .find((command) => command.key === key)
      .run(context());
  }
  return { workspace, entries, entry, press };
}

test('a setting with two values is switched by one key, and undo unsets it again', async () => {
  const { entry, press } = useTab();
  const { undo } = await press('idle.refresh', 'e');
  expect(await entry('idle.refresh')).toMatchObject({ badge: 'user', note: 'false' });
  await undo();
  expect(await entry('idle.refresh')).toMatchObject({ badge: 'default', note: 'true' });
});

test("once a project has its own value, changing and resetting leave the user's alone", async () => {
  const { entry, press } = useTab();
  await press('minTokens', 'e', '10k');
  await press('minTokens', 'p', '20k');
  await press('minTokens', 'e', '25,000');
  expect(await entry('minTokens')).toMatchObject({ badge: 'project', note: '25k' });
  expect(await press('minTokens', 'd')).toMatchObject({ message: 'minTokens is back to 10k (user).' });
});

test('a bad answer or Esc changes nothing', async () => {
  const { entry, press } = useTab();
  await expect(press('idle.after', 'e', 'soon')).rejects.toThrow('with its unit');
  await press('idle.after', 'e', undefined);
  expect(await entry('idle.after')).toMatchObject({ badge: 'default' });
});

test('a change under a flag is stored, and says that this run keeps the flag', async () => {
  const { entry, press } = useTab('minTokens=1k');
  expect((await press('minTokens', 'e', '2k')).message).toContain('This run keeps 1k');
  expect(await entry('minTokens')).toMatchObject({ badge: 'this run', note: '1k' });
});

test('a problem in a file is listed first', async () => {
  const { workspace, entries } = useTab();
  writeAtomicSync(settingsPath(workspace, 'project'), '{"minTokens": "lots"}');
  expect((await entries())[0]).toMatchObject({ badge: 'problem', title: expect.stringContaining('"lots"') });
});
