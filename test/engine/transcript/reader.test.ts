import fc from 'fast-check';
import { expect, test } from 'vitest';
import { report } from '../../../src/engine/conversation/reports.ts';
import { readTranscript, withSubagents } from '../../../src/engine/transcript/reader.ts';
import { reportsOf } from '../../../src/engine/transcript/reports.ts';
import { writeRows } from './rows.ts';

const seeded = { seed: 10, numRuns: 80 };
const read = (file) => readTranscript(file.lines()).entries;
const prompts = (entries) => entries.filter(({ kind }) => kind === 'prompt');
const reports = (file) => reportsOf(read(file)).map((timed) => timed.report);

test("only what the user typed is a human's prompt, in old and new releases", () => {
  const file = writeRows();
  file.user([
    { type: 'text', text: '<ide_opened_file>a.ts</ide_opened_file>' },
    { type: 'text', text: 'fix it' },
    { type: 'image' },
  ]);
  file.user(
    '<command-message>deploy</command-message>\n<command-name>/deploy</command-name>\n<command-args>staging</command-args>',
  );
  file.user('Deploy as follows.', { isMeta: true });
  file.user('<command-name>/model</command-name>');
  file.user('<bash-input>ls</bash-input>');
  file.user('<task-notification>done</task-notification>');
  file.user('look at the build', { origin: { kind: 'scheduled-trigger' } });
  file.user('Implement the following plan: oil it', { planContent: 'oil it' });
  file.user('[Request interrupted by user]');
  file.compact();
  file.add({ type: 'attachment', attachment: { type: 'queued_command', prompt: 'also', origin: { kind: 'human' } } });
  expect(prompts(read(file))).toMatchObject([
    { text: 'fix it', origin: 'human', attachments: 1 },
    { text: '/deploy staging', origin: 'human', command: 'deploy' },
    { origin: 'notification' },
    { origin: 'scheduled' },
    { origin: 'other' },
    { text: 'also', origin: 'human', isQueued: true },
  ]);
});

test("a message that joined a running turn comes from the queue's log, unless it has a row of its own", () => {
  const file = writeRows();
  file.add({ type: 'queue-operation', operation: 'enqueue', content: 'and the docs' });
  file.add({ type: 'queue-operation', operation: 'remove' });
  expect(read(file)).toMatchObject([{ text: 'and the docs', isQueued: true }]);
  file.add({ type: 'attachment', attachment: { type: 'queued_command', prompt: 'and the docs' } });
  expect(read(file)).toHaveLength(1);
});

test('a turn gives the reports that the bridge sends, and filler is no reply', () => {
  const file = writeRows();
  file.user('test it');
  file.tool('Bash', { command: 'npm test' }, 'Exit code 1', true);
  file.reply('It fails.');
  file.add({ type: 'assistant', message: { model: '<synthetic>', content: [{ type: 'text', text: 'No response.' }] } });
  expect(reports(file)).toMatchObject([
    { type: 'prompt' },
    { type: 'prompt-entered', text: 'test it' },
    { type: 'turn-started' },
    { type: 'step', toolCalls: 1 },
    { type: 'tool-result', tool: 'Bash', input: { command: 'npm test' }, text: 'Exit code 1', isError: true },
    { type: 'batch-ended' },
    { type: 'step', text: 'It fails.' },
    { type: 'stopping', lastReply: 'It fails.' },
    { type: 'turn-ended', reason: 'answer' },
  ]);
});

test('a background shell is running at each stop until its notification', () => {
  const file = writeRows();
  file.user('serve');
  file.tool('Bash', { command: 'npm start', run_in_background: true }, 'Running in background with ID: b12');
  file.reply('Started.');
  file.user('<task-notification><task-id>b12</task-id><status>failed</status></task-notification>');
  file.reply('It died.');
  const stops = reports(file).filter(({ type }) => type === 'stopping');
  expect(stops.map(({ background }) => background.length)).toEqual([1, 0]);
});

test("a subagent's calls come once, from its own file or from progress rows, and its brief is not the user's", () => {
  const agent = writeRows({ prefix: 'b', isSidechain: true, agentId: 'x1', startMs: Date.UTC(2026, 0, 5, 9, 0, 0, 5) });
  agent.user('edit the file');
  agent.tool('Write', { file_path: '/project/a' }, 'ok');
  const file = writeRows();
  file.user('delegate');
  const alone = readTranscript(file.lines());
  for (const message of agent.rows)
    file.add({ type: 'progress', data: { type: 'agent_progress', agentId: 'x1', message } });
  for (const main of [alone, readTranscript(file.lines())]) {
    const sent = reportsOf(withSubagents(main, [readTranscript(agent.lines())]).entries).map((timed) => timed.report);
    expect(sent.filter(({ type }) => type === 'tool-result')).toMatchObject([{ tool: 'Write', agentId: 'x1' }]);
    expect(sent.filter(({ type }) => type === 'prompt')).toMatchObject([{ text: 'delegate' }]);
  }
});

const moves = fc.array(fc.tuple(fc.constantFrom('turn', 'tool', 'compact', 'rewind'), fc.nat(6)), { maxLength: 25 });

/** Returns the file, and the prompts that were and were not taken back. */
function act(steps) {
  const file = writeRows();
  const said = [];
  let rewindable = [];
  const say = (row) => {
    said.push({ text: `prompt ${said.length}`, isRewound: false });
    rewindable.push({ row: file.user(said.at(-1).text, row), index: said.length - 1 });
    file.reply('ok');
  };
  for (const [move, amount] of steps) {
    const target = rewindable[amount];
    if (move === 'tool') file.tool('Bash', { command: 'ls' }, 'same output');
    else if (move === 'compact') {
      file.compact(Math.min(amount, file.rows.length));
      rewindable = [];
    } else if (move === 'rewind' && target) {
      for (const prompt of said.slice(target.index)) prompt.isRewound = true;
      rewindable = rewindable.slice(0, amount);
      say({ parentUuid: target.row.parentUuid });
    } else say();
  }
  return { file, said };
}

test('through any compactions and rewinds, each prompt and result comes once, and exactly the abandoned are marked', () => {
  fc.assert(
    fc.property(moves, (steps) => {
      const { file, said } = act(steps);
      const entries = read(file);
      expect(prompts(entries).map(({ text, isRewound = false }) => ({ text, isRewound }))).toEqual(said);
      expect(entries.filter(({ kind }) => kind === 'result')).toHaveLength(
        steps.filter(([move]) => move === 'tool').length,
      );
      const sent = reports(file);
      expect(sent.flatMap((one) => one.droppedPrompts ?? [])).toEqual(
        said.filter((one) => one.isRewound).map(({ text }) => text),
      );
      for (const one of sent) expect(report.safeParse(one).success).toBe(true);
    }),
    seeded,
  );
});

test('a line that is cut off costs only itself, and CRLF or a byte order mark costs nothing', () => {
  fc.assert(
    fc.property(moves, fc.nat(), fc.integer({ min: 1, max: 100 }), (steps, position, length) => {
      const lines = act([['turn', 0], ...steps]).file.lines();
      const { entries } = readTranscript(lines);
      const damaged = lines.toSpliced(position % lines.length, 0, lines[0].slice(0, length));
      expect(readTranscript(damaged)).toEqual({ entries, badRows: 1 });
      expect(readTranscript(lines.map((line) => `\ufeff${line}\r\n`))).toEqual({ entries, badRows: 0 });
    }),
    seeded,
  );
});

test('no value in any field makes the reader throw', () => {
  const fields = ['type', 'message', 'uuid', 'timestamp', 'origin', 'attachment', 'data', 'content', 'isMeta'];
  fc.assert(
    fc.property(moves, fc.constantFrom(...fields), fc.jsonValue(), (steps, field, value) => {
      const lines = act(steps).file.rows.map((row, index) =>
        JSON.stringify(index % 2 ? row : { ...row, [field]: value }),
      );
      for (const timed of reportsOf(readTranscript(lines).entries))
        expect(report.safeParse(timed.report).success).toBe(true);
    }),
    seeded,
  );
});
