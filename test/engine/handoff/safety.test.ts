import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drive } from './drive.ts';

/** `next` does whatever the handoff is waiting for. Without its weight hardly any run would get as far as a clear. */
const weights = {
  next: 14,
  turn: 2,
  start: 1,
  end: 1,
  batch: 1,
  write: 1,
  fail: 1,
  force: 1,
  cancel: 1,
  input: 1,
  wait: 1,
  dialog: 1,
  refuse: 1,
};
const move = fc.oneof(...Object.entries(weights).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })));

test('in any order of events, a clear is allowed only with a stored summary that covers every turn', () => {
  const clears = { allowed: 0, vetoed: 0 };
  fc.assert(
    fc.property(
      fc.array(move, { minLength: 10, maxLength: 40 }),
      fc.constantFrom('heard', 'policy'),
      (order, hooks) => {
        const sim = drive();
        sim.survey({ hooks });
        sim.turn({ tokens: 340_000 });
        const lastWrite = () => sim.effects.findLast(({ type }) => type === 'handoff/write');
        const isTurnRunning = () => sim.state().conversation.isTurnRunning;
        const stage = () => sim.state().features.handoff.job.stage;
        let turns = 0;
        let askedAtTurn = 0;
        let storedAtTurn: number | undefined;
        let isEntered = false;

        function nextMove() {
          if (isTurnRunning()) return 'end';
          if (isEntered) return 'load';
          return { none: 'force', writing: 'write', clearing: 'enter' }[stage()] ?? 'cancel';
        }

        for (const name of order) {
          const played = name === 'next' ? nextMove() : name;
          const writeBefore = lastWrite();
          if ((played === 'turn' || played === 'start') && !isTurnRunning()) {
            turns++;
            sim.startTurn();
          }
          if (played === 'turn' || (played === 'end' && isTurnRunning())) sim.endTurn({ tokens: 340_000 });
          if (played === 'batch' && isTurnRunning()) sim.send({ type: 'batch-ended' });
          if (played === 'write' && writeBefore) {
            storedAtTurn = askedAtTurn;
            sim.write();
          }
          if (played === 'fail' && writeBefore) sim.failWrite('api-error');
          if (played === 'force') sim.press('hand-off');
          if (played === 'cancel') sim.press('cancel');
          if (played === 'input') sim.send({ type: 'user-input' });
          if (played === 'wait' && !isEntered) sim.wait(700_000);
          if (played === 'dialog') sim.send({ type: 'status', status: 'waiting' });
          if (played === 'refuse' && !isEntered) sim.send({ type: 'handoff/clear-refused' });
          if (played === 'enter') {
            isEntered = true;
            sim.send({ type: 'handoff/clear-entered' });
          }
          if (played === 'load') {
            isEntered = false;
            const isAllowed = sim.send({ type: 'loading', kind: 'clear' }).veto === undefined;
            clears[isAllowed ? 'allowed' : 'vetoed']++;
            if (isAllowed) return void expect(storedAtTurn).toBe(turns);
          }
          // A summary that is asked for inside a turn misses the rest of that turn.
          if (lastWrite() && lastWrite() !== writeBefore) askedAtTurn = isTurnRunning() ? -1 : turns;
          const isArmed = sim.effects.findLast(({ type }) => type === 'handoff/arm')?.isOn ?? false;
          expect(isArmed).toBe(stage() === 'armed');
          if (hooks === 'policy') expect(isArmed || sim.take('handoff/compact').length > 0).toBe(false);
        }
        expect(sim.notices().filter((line) => line.startsWith('handoff failed'))).toEqual([]);
      },
    ),
    { seed: 11, numRuns: 600 },
  );
  expect(clears.allowed).toBeGreaterThan(300);
  expect(clears.vetoed).toBeGreaterThan(50);
});
