import type { EngineInterface, On, SessionLoadInput } from 'claude-code';
import { forgetAnnouncements } from './compaction/announcements.ts';
import { restorePoint, restoreUsersValue, wantCompaction } from './compaction/arming.ts';
import { ask, connect, enterSession, keepSending, tell } from './link/link.ts';
import { newestMessages, trimRows } from './link/trim.ts';
import { forgetFigures, measure, noteIdle } from './measure.ts';
import { hookRestricted } from './policy/restricted.ts';
import { forgetSize, hookStandIns, standInForStart } from './policy/stand-ins.ts';
import { hookState } from './policy/state.ts';
import { keepServing } from './requests.ts';
import { surveyAnew } from './survey.ts';
import { noteDialog } from './turn/dialogs.ts';
import { expectsQuestions, hookQuestions } from './turn/questions.ts';
import { turnEndReported } from './turn/turns.ts';

/** Each list gives one name: its first that no other plugin or skill has taken. */
const commandNames = [['handoff', 'ctx-handoff'], ['ctx']];
let ownCommands: string[] = [];

export function hookSession(on: On): void {
  on('session.start', async ($, e, next) => {
    if (hookState() !== 'policy') {
      hookRestricted(on);
      // The opening may have been built already, without us.
      $.ui.invalidate('prompt.context');
    } else {
      hookStandIns(on);
    }
    const [isHosted, mayAsk] = await Promise.all([connect($), expectsQuestions($)]);
    if (!isHosted) return next(e);
    if (mayAsk) hookQuestions(on);
    // Detached, so that Claude Code's prompt does not wait for us.
    void start($, e.cwd).catch((error) => $.ui.log(`bridge: ${error}`, { to: 'debug' }));
    await standInForStart($, 'launch');
    return next(e);
  });

  on('session.load', async ($, e, next) => {
    await turnEndReported();
    const kind = kindOfLoad(e);
    const { veto } = await ask($, { type: 'loading', kind }, next.signal);
    if (veto !== undefined) return { skip: veto };
    wantCompaction(false);
    await restorePoint($);
    const lastKept = e.messages?.at(-1);
    const keptRowId = lastKept && (lastKept.uuid ?? lastKept.handle ?? '');
    // Claude Code lists only its newest rows, so the kept ones cannot be counted off from the start.
    const listed = kind === 'rewind' ? await newestMessages($) : [];
    const dropped = listed.slice(listed.findLastIndex((row) => (row.uuid ?? row.handle) === keptRowId) + 1);
    const result = await next(e);
    if (result.skip !== undefined) return result;
    void surveyAnew($);
    if (kind !== 'rewind') {
      forgetAnnouncements();
      await standInForStart($, kind === 'resume' && e.id === undefined ? 'fork' : kind, next.signal);
    } else {
      forgetSize();
      forgetFigures();
      const prompts = trimRows(dropped).filter((row) => row.role === 'user' && row.text !== '');
      tell({ type: 'rewound', droppedPrompts: prompts.map((row) => row.text), keptRowId });
    }
    return result;
  });

  on('session.state', ($, e, next) => {
    if (e.status === 'idle') noteIdle($);
    if (e.status === 'waiting') noteDialog();
    tell({ type: 'status', status: e.status, waitingFor: e.waitingFor });
    return next(e);
  });

  on('session.measure', ($, e, next) => {
    void measure($, 'quick');
    return next(e);
  });

  on('session.end', (_$, e, next) => {
    tell({ type: 'session-ended', reason: e.reason });
    return next(e);
  });

  on('command.run', { command: ['handoff', 'ctx-handoff', 'ctx'] }, async ($, e, next) => {
    if (!ownCommands.includes(e.command)) return next(e);
    const { reply } = await ask($, { type: 'command', args: e.args }, next.signal);
    return { text: reply?.join('\n') ?? 'ctx-claude is not answering.', isTextDisplayOnly: true };
  });
}

/** A clear is a new conversation with no messages, and a branch a new one with some. */
function kindOfLoad({ id, messages }: SessionLoadInput): 'clear' | 'resume' | 'rewind' {
  if (id === undefined) return messages?.length ? 'resume' : 'clear';
  return messages ? 'rewind' : 'resume';
}

async function start($: EngineInterface, cwd: string): Promise<void> {
  const [id, { version }, settings, commands] = await Promise.all([
    $.session.id(),
    $.session.version(),
    $.settings.read(),
    $.command.list(),
    restoreUsersValue($),
  ]);
  enterSession(id);
  const { language, enabledPlugins } = settings as { language?: unknown; enabledPlugins?: Record<string, unknown> };
  const enabled = Object.entries(enabledPlugins ?? {}).flatMap(([name, isOn]) => (isOn ? name.split('@', 1) : []));
  const plugins = [...new Set([...enabled, ...commands.flatMap((command) => command.plugin ?? [])])];
  const others = commands.filter((command) => command.plugin !== $.plugin.name);
  const isFree = (name: string) => !others.some((command) => command.name === name);
  ownCommands = commandNames.flatMap((names) => names.find(isFree) ?? []);
  for (const name of ownCommands) {
    await $.command.register({
      name,
      description: 'ctx-claude: status, hand off, remember, preview, undo and more',
      argumentHint: '[now|dry|remember|undo|resend|help]',
      immediate: true,
    });
  }
  tell({
    type: 'hello',
    version,
    cwd,
    language: typeof language === 'string' ? language : undefined,
    plugins: plugins.filter((name) => name !== $.plugin.name),
  });
  await Promise.all([keepSending($), keepServing($), surveyAnew($), measure($, 'quick')]);
}
