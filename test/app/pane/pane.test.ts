import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { simulate } from '../../engine/simulate.ts';
import { showUi } from '../ui/harness.ts';

// The clock stands still, so that a notice stays new however slow the machine is.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const row = (columns = 80) => ({ kind: 'row', columns, rows: 1 });
const notify =
  (text, tone = 'info') =>
  (sim) =>
    sim.send({ type: 'noticed', tone, text });

function busySim(options) {
  const sim = simulate({ startMs: Date.now(), ...options });
  const cache = { ttl: '1h', expiresAtMs: Date.now() + 3_600_000 };
  const planLimits = [{ kind: 'five_hour', percentUsed: 23 }];
  for (const tokens of [150_000, 212_000]) sim.turn({ tokens, cache, planLimits, modelLabel: 'Opus 5.6' });
  return sim;
}

test('shows the sections in order, and the key help at the bottom', async () => {
  const screen = await showUi({ sim: busySim() }).waitFor('212k of 330k');
  expect(screen).toMatch(/^ ctx-claude\n Context[\s\S]*Cache[\s\S]*Memory[\s\S]*Nudges/);
  expect(screen.split('\n').at(-1)).toBe(' ^\\ h hand off  m review  ? keys'.trimEnd());
});

test.each([
  [32, 212_000, ` ${'█'.repeat(17)}${'░'.repeat(9)}  64%`],
  [48, 212_000, ` ${'█'.repeat(27)}${'░'.repeat(15)}  64%`],
  [32, 1000, ` ${'░'.repeat(26)}   0%`],
  [32, 400_000, ` ${'█'.repeat(26)} 121%`],
])('in %i columns the gauge for %i tokens takes the room that its figure leaves', async (columns, tokens, gauge) => {
  const sim = simulate({ settings: { 'handoff.auto': false } });
  sim.turn({ tokens: 100_000 });
  const ui = showUi({ sim, layout: { columns } });
  await ui.waitFor('30%');
  ui.change(() => sim.turn({ tokens }));
  expect((await ui.waitFor((screen) => !screen.includes('30%'))).split('\n')[2]).toBe(gauge);
});

test('news goes after a moment, and trouble once the user has sent another message', async () => {
  const ui = showUi({ sim: busySim() });
  ui.change(notify('It failed', 'error'));
  ui.change(notify('It worked', 'good'));
  await ui.waitFor('It worked');
  vi.advanceTimersByTime(60_000);
  ui.change(() => {});
  expect(await ui.waitFor((screen) => !screen.includes('It worked'))).toContain('It failed');
  ui.change((sim) => sim.startTurn());
  await ui.waitFor((screen) => !screen.includes('It failed'));
});

test.each(['en', 'zh-TW'])(
  'fits every height and width in %s, keeping the figures and a new notice',
  async (language) => {
    const sim = busySim({ language });
    for (let count = 0; count < 8; count++) notify(`舊的通知 ${count} `.repeat(5))(sim);
    sim.wait(1000);
    notify('NEW')(sim);
    for (const [columns, rows] of [
      [32, 50],
      [32, 24],
      [32, 12],
      [21, 8],
      [32, 4],
    ]) {
      vi.setSystemTime(sim.nowMs());
      const screen = await showUi({ sim, layout: { columns, rows } }).waitFor('NEW');
      expect(screen.split('\n')).toHaveLength(rows);
      expect(screen).toContain('212k');
    }
  },
);

test('lists every key while the prefix is down', async () => {
  const ui = showUi({ sim: busySim() });
  await ui.waitFor('Context');
  ui.hostEvents.emit('prefix', true);
  expect(await ui.waitFor('then…')).toMatch(/h hand off +d preview[\s\S]*s pane\/row\s+\? keys/);
  ui.resize(row());
  await ui.waitFor(/^h hand off {2}d preview.*\? keys$/);
  ui.hostEvents.emit('prefix', false);
  await ui.waitFor('Context');
});

test('says why the features are off, in place of their stale figures', async () => {
  const ui = showUi({ sim: busySim() });
  ui.change((sim) => sim.send({ type: 'bridge-off', reason: 'safe-mode' }));
  expect(await ui.waitFor(/! Features are off\n --safe-mode does not load/)).not.toContain('212k');
  ui.resize(row());
  await ui.waitFor('! Features off: --safe-mode does not load the bridge.');
});

test('says when automation is paused, and how to resume it', async () => {
  const ui = showUi({ sim: busySim({ settings: { 'keys.prefix': 'ctrl+q' } }) });
  ui.change((sim) => sim.press('pause'));
  await ui.waitFor(/paused: \^Q p\s+resumes/);
  ui.resize(row(120));
  await ui.waitFor(/│ paused/);
});

test('the row holds context, cache and plan use, and gives way to a notice for a few seconds', async () => {
  const ui = showUi({ sim: busySim(), layout: row() });
  await ui.waitFor(/212k of 330k 64%.*│.*23%.*│.*1h/);
  ui.change(notify('There is no handoff to cancel, which takes a good many words to say here.', 'warning'));
  expect(await ui.waitFor('! There is no handoff')).not.toContain('212k');
  vi.advanceTimersByTime(6000);
  await ui.waitFor('212k of 330k');
});

test('a first launch says what is automatic under these settings, in the pane and in the row', async () => {
  const ui = showUi({ isFirstLaunch: true, sim: simulate({ settings: { 'notes.auto': false } }) });
  const screen = await ui.waitFor(
    /hand a full conversation[\s\S]*cache warm[\s\S]*Ctrl\+\\ then \?[\s\S]*keys\.prefix/,
  );
  expect(screen).not.toContain('teach');
  ui.resize(row());
  await ui.waitFor('Automatic: handoff, cache. Help: Ctrl+\\ then ? (keys.prefix)');
});

test('NO_COLOR leaves no colour, and each tone has a mark of its own', async () => {
  vi.stubEnv('NO_COLOR', '1');
  const ui = showUi({ layout: { rows: 40 } });
  for (const tone of ['good', 'warning', 'error']) ui.change(notify(tone, tone));
  expect(await ui.waitFor('✗ error')).toMatch(/✓ good[\s\S]*! warning/);
  expect(ui.panelFrames.at(-1)).not.toMatch(/\x1b\[(?:[349]\d|10\d)/);
});

test('tones are coloured otherwise, and a notice cannot bring escape sequences of its own', async () => {
  vi.stubEnv('NO_COLOR', '');
  const ui = showUi();
  ui.change(notify('bad\x1b[2J\x1b]0;title\x07 news', 'error'));
  await ui.waitFor('✗ bad news');
  expect(ui.panelFrames.at(-1)).toMatch(/\x1b\[31m\d\d:\d\d ✗ bad news/);
});

test('a change that shows nowhere draws no frame', async () => {
  const ui = showUi();
  await ui.waitFor('Context');
  ui.change((sim) => sim.send({ type: 'status', status: 'busy' }));
  ui.change(notify('shown'));
  await ui.waitFor('shown');
  expect(ui.panelFrames).toHaveLength(2);
});

test('a section that throws is reported in its place, and the others still show', async () => {
  const sim = busySim();
  const ui = showUi({ sim: { ...sim, snapshot: () => ({ ...sim.snapshot(), nudges: undefined }) } });
  expect(await ui.waitFor('Cannot show nudges')).toContain('212k of 330k');
});

test('a notice too long for the row can be read whole in the help', async () => {
  const ui = showUi({ layout: row(40) });
  ui.change(notify('The summary failed because the API is overloaded. Try again later.', 'error'));
  await ui.waitFor(/^✗ The summary failed.*… +\^\\ \? keys$/);
  ui.open('help');
  await ui.waitFor(/Recent events\n.*Try again later\./);
});
