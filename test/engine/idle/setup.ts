import { cacheSection } from '../../../src/app/pane/sections/cache.ts';
import { textFor } from '../../../src/engine/messages/table.ts';
import { simulate } from '../simulate.ts';

export const minuteMs = 60_000;
const lifeMs = { '5m': 5 * minuteMs, '1h': 60 * minuteMs };

export const hit = { inputTokens: 20, outputTokens: 2, cacheReadTokens: 220_000, cacheWriteTokens: 0 };
export const miss = { inputTokens: 0, outputTokens: 2, cacheReadTokens: 15_000, cacheWriteTokens: 205_000 };

/** The whole engine after one turn of a large conversation, with Claude Code's part in the cache played for it. */
export function afterTurn({ settings = {}, tokens = 220_000, ttl = '1h', planLimits = [], language = 'en' } = {}) {
  const sim = simulate({ settings: { 'notes.auto': false, ...settings }, language });
  const claude = { ttl, planLimits, model: 'opus' };
  const figures = (atMs = sim.nowMs()) => ({
    cache: { ttl: claude.ttl, expiresAtMs: atMs + lifeMs[claude.ttl], rewriteTokens: tokens },
    planLimits: claude.planLimits,
    model: claude.model,
  });
  const input = () => ({
    snapshot: sim.snapshot(),
    text: textFor(language),
    nowMs: sim.nowMs(),
    columns: 32,
    prefix: '^\\',
  });

  const scene = Object.assign(sim, {
    claude,
    idle: () => sim.snapshot().idle,
    report: (atMs?) => sim.measure({ contextTokens: tokens, ...figures(atMs) }),
    respond(cacheReadTokens = tokens) {
      sim.send({ type: 'step', text: '', contextTokens: tokens, cacheReadTokens });
      scene.report();
    },
    finish: () => sim.endTurn({ tokens, ...figures() }),
    talk(origin = 'human') {
      sim.startTurn('hello', origin);
      scene.finish();
    },
    /** Presses Enter on a typed message, and returns the answer. */
    type(text = 'hello') {
      sim.send({ type: 'user-input' });
      return sim.startTurn(text);
    },
    answerRefresh({ refreshId }, result: object = { isAnswered: true, text: 'ok', usage: hit }) {
      sim.send({ type: 'idle/refreshed', refreshId, result });
    },
    finishSummary({ runId } = sim.take('handoff/write').at(-1)) {
      const record = { id: 'record-1', sessionId: sim.sessionId, goal: 'Work', text: 'word'.repeat(4200) };
      scene.report();
      sim.send({ type: 'handoff/written', runId, record, isPlain: false });
    },
    /** Lets time pass, answers every request at once, and returns what was sent in which minute. */
    stayAway(minutes: number) {
      const sent: string[] = [];
      for (let half = 1; half <= minutes * 2; half++) {
        sim.wait(minuteMs / 2);
        for (const refresh of sim.take('idle/refresh')) {
          sent.push(`refresh ${half / 2}`);
          scene.answerRefresh(refresh);
        }
        if (scene.idle().away.stage === 'writing') {
          sent.push(`summary ${half / 2}`);
          scene.finishSummary();
        }
      }
      return sent;
    },
    pane: () => cacheSection.lines(input()).map(({ left, right }) => (right ? `${left} | ${right}` : left)),
    row: () => cacheSection.row(input()).map(({ text }) => text),
  });
  scene.talk();
  return scene;
}
