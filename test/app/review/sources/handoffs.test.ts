import { expect, test } from 'vitest';
import { useHome } from '../../../supervisor/recall/home.ts';
import { showUi } from '../../ui/harness.ts';

test("a search in the Handoffs tab reads each handoff's text", async () => {
  const home = useHome();
  await home.storeHandoff('one', 'Ship crates', 'We chose walnut.');
  home.converse('two', () => {});
  await home.storeHandoff('two', 'Ship pallets', 'We chose oak.');
  const ui = showUi({ workspace: home.workspace });
  ui.open('handoffs');
  await ui.waitFor('Ship pallets');
  ui.type('/walnut');
  expect(await ui.waitFor(/1 of 1 · matching "walnut"[\s\S]*Ship crates/)).not.toContain('pallets');
});
