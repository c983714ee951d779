// The same conversation goes through Claude Code's own compaction and through ours. Every line of the first request
// afterwards is compared, so these tests also notice what a later Claude Code starts to restore.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../../src/app/demo/api/request.ts';
import { launch, useScratch } from '../../support/index.ts';
import { bash, occurrences, summaryText } from './setup.ts';

const call = (name, input = {}) => ({ tools: [{ name, input }] });
const hook = (command, matcher?) => [{ matcher, hooks: [{ type: 'command', command }] }];
/** Past Claude Code's auto-compact point, and so past ours. */
const full = { contextTokens: 380_000 };
const nativeSummary = 'CLAUDES-OWN-SUMMARY';

const files = {
  'CLAUDE.md': 'Indent with tabs.',
  'menu.txt': 'Green tea costs three coins.',
  '.claude/skills/brew/SKILL.md': '---\ndescription: Brews tea\n---\nSteep for three minutes.',
};
const richSettings = {
  language: 'Spanish',
  permissions: { allow: ['Bash'] },
  hooks: {
    PreCompact: hook('echo PreCompact >> ~/hooks.log'),
    PostCompact: hook('cat >> ~/hooks.log'),
    SessionStart: hook('echo Remember the kettle.', 'compact'),
  },
};

/** Each turn takes the next of `replies`. A subagent runs for good. */
async function start(options, script = (_request): unknown => undefined) {
  const replies = [];
  const session = await launch({
    ...options,
    scratch: useScratch(files),
    // Claude Code's own compaction keeps thinking blocks, and sends the request again without them.
    expectedRefusal: options.bare ? /thinking/ : undefined,
    settings: { 'notes.auto': false },
    script(request) {
      if (request.kind === 'subagent') return { hang: true };
      if (request.kind === 'fork') return options.bare ? `<summary>${nativeSummary}</summary>` : summaryText;
      const reply = request.kind === 'turn' ? replies.shift() : script(request);
      return typeof reply === 'function' ? reply(request) : reply;
    },
  });
  /** The status line keeps spinning while the subagent runs, so a turn's end is known by its last words. */
  async function turn(prompt, ...steps) {
    replies.push(...steps);
    const first = session.api.of('turn').length;
    await session.send(prompt);
    await session.waitForChild(steps.at(-1));
    return session.api.of('turn').slice(first);
  }
  const records = async () => (await session.ctx('handoff', 'list', '--json')).json();
  return { ...session, turn, records };
}

/** The first requests after three compactions: two in one turn, and one at a stop. */
async function richConversation(bare, script?) {
  const session = await start({ bare, claudeSettings: richSettings }, script);
  await session.turn('Hola', 'First answer.');
  const requests = await session.turn(
    'Plan the tea',
    call('Skill', { skill: 'brew' }),
    call('Read', { file_path: join(session.scratch.project, 'menu.txt') }),
    call('ToolSearch', { query: 'select:WebFetch,EnterPlanMode' }),
    bash('sleep 600', { run_in_background: true }),
    call('Agent', { description: 'Taste', prompt: 'Taste it', run_in_background: true }),
    call('EnterPlanMode'),
    ({ text }) => call('Write', { file_path: /\S+\/plans\/\S+\.md/.exec(text)[0], content: 'Boil the water first.' }),
    { ...bash('echo first-full'), thinking: 'Hm.', ...full },
    bash('echo one'),
    bash('echo two'),
    bash('echo three'),
    { ...bash('echo second-full'), ...full },
    'Second answer.',
  );
  await session.turn('Tell me more', 'Third answer.');
  await session.send(bare ? '/compact' : '/handoff now');
  await session.waitForChild('Compacted');
  const [atStop] = await session.turn('Go on', 'Fourth answer.');
  const after = (output) => requests.findLast(({ toolResults }) => toolResults[0]?.text.startsWith(output));
  return { session, requests: { midTurn: after('first-full'), again: after('second-full'), atStop } };
}

/** All that a request holds, less what differs between any two runs. */
function contentsOf({ scratch }, { body, system }) {
  const { messages, tools, system: _system, metadata: _metadata, ...parameters } = body;
  const lines = [system, ...messages.map(({ content }) => textOf(content))].flatMap((text) => text.split('\n'));
  const folder = scratch.root.split('/').at(-1);
  return [...lines, ...tools.map(({ name }) => `tool ${name}`), ...Object.keys(parameters).map((name) => `${name}=`)]
    .map((line) =>
      line
        .replaceAll(folder, 'SCRATCH')
        .replace(/\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\ba[0-9a-f]{16}\b|^[0-9a-f]{7}(?= Start)/g, 'ID')
        .replace(/(?<=shell |tasks\/)b\w{8}\b/g, 'ID')
        .replace(/plans\/[\w-]+\.md/g, 'plans/PLAN.md')
        .replace(/\x1b\[\d+m|<\/?local-command-stdout>/g, '')
        .replace(/cc_version=\S+/, '')
        .trim(),
    )
    .filter(Boolean);
}

/** A handoff replaces the summary and its introduction. Claude Code then also drops its note that PostCompact ran. */
function missingFrom(ours: string[], native: string[]): string[] {
  const held = ours.join('\n');
  const isReplaced = (line) =>
    /^(?:Summary:$|This session is being continued|PostCompact \[)/.test(line) || line === nativeSummary;
  return native.filter((line) => !held.includes(line) && !isReplaced(line));
}

test("in mid-turn and at a stop, a handoff in place holds all that Claude Code's compaction does", async () => {
  const [native, ours] = await Promise.all([richConversation(true), richConversation(false)]);
  for (const moment of ['midTurn', 'again', 'atStop']) {
    const theirs = contentsOf(native.session, native.requests[moment]);
    expect(theirs, moment).toEqual(expect.arrayContaining([nativeSummary, 'Steep for three minutes.', '# Language']));
    const { text } = ours.requests[moment];
    expect(occurrences(text, 'SUMMARY-BODY'), moment).toBe(1);
    expect(occurrences(text, '# Environment'), moment).toBe(1);
    expect(text, moment).not.toMatch(/^done$|Earlier messages are left out/m);
    expect.soft(missingFrom(contentsOf(ours.session, ours.requests[moment]), theirs), moment).toEqual([]);
  }

  const { session } = ours;
  expect(new Set(session.api.of('turn').map(({ headers }) => headers['x-claude-code-session-id'])).size).toBe(1);
  expect((await session.records()).map(({ state }) => state)).toEqual(['delivered', 'delivered', 'delivered']);
  expect(session.api.of('restore')).toHaveLength(3);
  expect(session.api.of('restore')[0].text).not.toMatch(/Plan the tea|Green tea/);
  const { compaction } = (await session.ctx('report', '--json')).json().purposes;
  expect(compaction).toMatchObject({ requests: 3, failed: 0, unknownUsage: 0 });
  const log = readFileSync(join(session.scratch.home, 'hooks.log'), 'utf8');
  expect([occurrences(log, 'PreCompact\n'), occurrences(log, 'SUMMARY-BODY')]).toEqual([3, 3]);
  for (const words of ['Tell me more', 'Third answer.']) expect(occurrences(session.child(), words)).toBe(1);
});

test("a plain conversation holds after our clear all that it does after Claude Code's compaction", async () => {
  async function plainConversation(bare) {
    const session = await start({ bare, claudeSettings: { language: 'Spanish' } });
    await session.turn('Hola', 'First answer.');
    await session.turn('Prices?', call('Read', { file_path: join(session.scratch.project, 'menu.txt') }), 'Three.');
    await session.waitForPrompt();
    await session.send(bare ? '/compact' : '/handoff now');
    await session.waitForChild(bare ? 'Compacted' : 'Scripted reply 4.');
    await session.waitForPrompt();
    const [request] = await session.turn('Go on', 'Last answer.');
    return { session, request, contents: contentsOf(session, request) };
  }
  const [native, ours] = await Promise.all([plainConversation(true), plainConversation(false)]);
  const sessionOf = ({ headers }) => headers['x-claude-code-session-id'];
  expect(sessionOf(ours.request)).not.toBe(sessionOf(ours.session.api.of('turn')[0]));
  expect(native.contents).toContain(nativeSummary);
  // A line about the compaction itself cannot be true of a clear, but each file that it names must be named.
  const missing = missingFrom(ours.contents, native.contents);
  expect(missing.filter((line) => !/compact|summar/i.test(line))).toEqual([]);
  const namesIn = (line) => line.match(/(?<=SCRATCH[^\s"]*\/)[\w-]+\.\w+/g) ?? [];
  expect(missing.flatMap(namesIn)).toContain('menu.txt');
  expect(missingFrom(ours.contents, missing.flatMap(namesIn))).toEqual([]);
});
