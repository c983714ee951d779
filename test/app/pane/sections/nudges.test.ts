import { expect, test } from 'vitest';
import { asks, replies } from '../../../engine/nudges/labelled/language/checkout.ts';
import { edit, fails, report, stop } from '../../../engine/nudges/scene.ts';
import { simulate } from '../../../engine/simulate.ts';
import { showUi } from '../../ui/harness.ts';

function nudgedThrice(language) {
  const sim = simulate({ language, startMs: Date.now() });
  sim.startTurn(asks.tw);
  for (const result of [fails('make', 'no linker'), fails('make', 'no linker'), edit()]) report(sim, result);
  stop(sim, `Done. ${replies.en}`);
  return sim;
}

test.each([
  ['en', /Nudges +3 sent\n \d\d:\d\d reply in English\n to stop: nudges.language off\n\n/],
  ['zh-TW', /提醒 +已送出 3 則\n \d\d:\d\d 回覆用了英文\n 停用：nudges.language 設為 off\n\n/],
])('in %s the pane counts the nudges, and gives the reason for the newest', async (language, expected) => {
  const ui = showUi({ sim: nudgedThrice(language), layout: { rows: 40 } });
  expect(await ui.waitFor(/3 (sent|則)/)).toMatch(expected);
});

test('the pane says when every nudge is off', async () => {
  const settings = { 'nudges.retry': false, 'nudges.done': false, 'nudges.language': 'off' };
  expect(await showUi({ sim: simulate({ settings }) }).waitFor('Nudges')).toMatch(/Nudges +off/);
});
