import { snapshotOf } from '../../src/engine/core/advance.ts';
import { initialState } from '../../src/engine/core/state.ts';
import { defaultSettings } from '../../src/engine/settings/types.ts';
import { createLoop } from '../../src/supervisor/session/loop.ts';

function freeze(value) {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
}

/** The real engine and its loop on a simulated clock, connected to a conversation that has not had a turn yet. */
export function simulate({ settings = {}, language = 'en', startMs = Date.UTC(2026, 0, 5, 9), connect = true } = {}) {
  let nowMs = startMs;
  let turns = 0;
  const alarms = new Set();
  const loop = createLoop({
    state: initialState({ ...defaultSettings, ...settings }, language),
    clock: {
      nowMs: () => nowMs,
      at(atMs, callback) {
        const alarm = { atMs, callback };
        alarms.add(alarm);
        return () => alarms.delete(alarm);
      },
    },
    carryOut: (effect) => sim.effects.push(effect),
    // The supervisor tries made-up events on the real state, so a feature must never change one in place.
    onChange: () => freeze(loop.state()),
  });

  function ringUntil(endMs) {
    for (;;) {
      const [alarm] = [...alarms].filter(({ atMs }) => atMs <= endMs).sort((a, b) => a.atMs - b.atMs);
      if (!alarm) break;
      alarms.delete(alarm);
      nowMs = Math.max(nowMs, alarm.atMs);
      alarm.callback();
    }
    nowMs = endMs;
  }

  const sim = {
    sessionId: 'session-1',
    /** Effects for the runners, oldest first. */
    effects: [],
    nowMs: () => nowMs,
    state: () => loop.state(),
    snapshot: () => snapshotOf(loop.state(), nowMs),
    notices: () => loop.state().notices.map((notice) => notice.text),

    /** Removes and returns the effects of one type. */
    take(type) {
      const taken = sim.effects.filter((effect) => effect.type === type);
      sim.effects = sim.effects.filter((effect) => effect.type !== type);
      return taken;
    },
    /** Returns `{ answer }`, which a held answer fills in later. */
    ask(event) {
      const reply = { answer: undefined };
      loop.dispatch({ sessionId: sim.sessionId, ...event }, (answer) => Object.assign(reply, { answer }));
      return reply;
    },
    /** Returns the answer, unless it is held. */
    send: (event) => sim.ask(event).answer,
    command: (args) => sim.send({ type: 'command', args }),
    press: (name) => loop.dispatch({ type: 'action', name, args: '', source: 'key' }),
    /** Time passes and timers fire on time. */
    wait: (durationMs) => ringUntil(nowMs + durationMs),
    /** Time passes with the machine asleep, so timers fire late. */
    sleep(durationMs) {
      nowMs += durationMs;
      ringUntil(nowMs);
    },

    startSession(source, sessionId = sim.sessionId, details = {}) {
      sim.sessionId = sessionId;
      return sim.send({
        type: 'session-started',
        source,
        transcriptPath: `/transcripts/${sessionId}.jsonl`,
        ...details,
      });
    },
    survey(found = {}) {
      const commands = { clear: true, compact: true, resume: true, ...found.commands };
      sim.send({ type: 'surveyed', hooks: 'heard', keepsHistory: true, inUse: [], ...found, commands });
    },
    measure(figures = {}) {
      sim.send({ type: 'measured', windowTokens: 1_000_000, autoCompactTokens: 367_000, planLimits: [], ...figures });
    },
    /** Returns the answer to the prompt. A vetoed prompt starts no turn. */
    startTurn(text = 'hello', origin = 'human') {
      const prompt = { text, origin, attachments: 0, isQueued: false };
      const answer = sim.send({ type: 'prompt', ...prompt });
      if (answer?.veto !== undefined) return answer;
      sim.send({ type: 'prompt-entered', ...prompt });
      sim.send({ type: 'status', status: 'busy' });
      sim.send({ type: 'turn-started', turnId: `turn-${++turns}`, text });
      return answer;
    },
    endTurn({ tokens = 1000, reply = 'Hi.', background = [], reason = 'answer', permissionMode, ...figures } = {}) {
      sim.send({ type: 'step', text: reply, contextTokens: tokens });
      if (reason === 'answer')
        sim.send({ type: 'stopping', lastReply: reply, isContinued: false, background, permissionMode });
      sim.measure({ contextTokens: tokens, ...figures });
      sim.send({ type: 'turn-ended', reason, answer: reply });
      sim.send({ type: 'status', status: 'idle' });
    },
    /** A whole turn. Other options, such as `cache` and `planLimits`, go into its `measured` report. */
    turn({ text, origin, ...ending } = {}) {
      sim.startTurn(text, origin);
      sim.endTurn(ending);
    },
  };

  loop.dispatch({ type: 'launched' });
  if (connect) {
    sim.startSession('startup');
    sim.send({ type: 'hello', version: '2.1.358', cwd: '/project', plugins: [] });
    sim.survey();
    sim.measure();
  }
  return sim;
}
