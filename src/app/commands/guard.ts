import type { Command } from 'commander';
import type { Scope } from '../../engine/core/scope.ts';
import { readGuardId, readMode } from '../../engine/guards/authoring/changes.ts';
import type { GuardForm } from '../../engine/guards/authoring/check.ts';
import {
  describeChange,
  describeCheck,
  guardName,
  listingLines,
  replayLines,
  reviewKey,
} from '../../engine/guards/describe.ts';
import { type GuardChange, isOn, scopeOfGuard } from '../../engine/guards/guard.ts';
import { checkMessages } from '../../engine/guards/messages/checks.ts';
import { inUsualCase, unfamiliarTools } from '../../engine/guards/tools.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { clip } from '../../engine/text/plain.ts';
import { listCalls, listHits, whereabouts } from '../../supervisor/guards/history.ts';
import { addGuard, changeGuard, guardsFile, listGuards } from '../../supervisor/guards/store.ts';
import { inUserLanguage } from '../../supervisor/storage/language.ts';
import type { CommandContext } from './context.ts';

interface Options {
  json?: boolean;
  user?: boolean;
}

const shownReplayHits = 10;

export function addGuardCommand(program: Command, context: CommandContext): void {
  const words = context.text.guards;
  const guard = program.command('guard').description(words.about);
  const command = (usage: string, description: string) =>
    guard
      .command(usage)
      .description(description)
      .option('--user', words.userOption)
      .option('--json', context.text.commands.jsonOption);
  const collect = (value: string, earlier: string[] = []) => [...earlier, value];
  // Left to itself, an option given twice would silently lose its first value.
  const once = (option: string) => (value: string, earlier?: string) => {
    if (earlier !== undefined) throw new Error(words.givenTwice(option));
    return value;
  };

  command('list', words.aboutList).action((options) => list(context, options));
  command('add', words.aboutAdd)
    .requiredOption('--tool <name>', words.toolOption, collect)
    .requiredOption('--mode <deny|ask|remind>', words.modeOption)
    .requiredOption('--message <text>', words.messageOption)
    .option('--name <text>', words.nameOption)
    .option('--command <words>', words.commandOption, once('--command'))
    .option('--flag <spellings>', words.flagOption, collect)
    .option('--match <pattern>', words.matchOption, once('--match'))
    .option('--unless <pattern>', words.unlessOption, once('--unless'))
    .option('--field <name>', words.fieldOption, once('--field'))
    .option('--outside-project', words.outsideOption)
    .option('--bad <example>', words.badOption, collect)
    .option('--good <example>', words.goodOption, collect)
    .action((options) => add(context, { ...options, tool: options.tool.join(','), flags: options.flag }, options));
  command('starter', words.aboutStarter)
    .option('--on', words.onOption)
    .action((options) => starter(context, options));
  const descriptions = { on: words.aboutOn, off: words.aboutOff, drop: words.aboutDrop };
  for (const kind of ['on', 'off', 'drop'] as const) {
    command(`${kind} <n>`, descriptions[kind]).action((id, options) => change(context, id, { kind }, options));
  }
  command('mode <n> <mode>', words.aboutMode).action((id, typed, options) => {
    const mode = readMode(typed);
    if (!mode) throw new Error(inUserLanguage(checkMessages.badMode(clip(typed, 40))));
    return change(context, id, { kind: 'mode', mode }, options);
  });
  command('move <n>', words.aboutMove).action((id, options) =>
    // Here `--user` says where the guard goes, and not where it is.
    change(context, id, { kind: 'move', scope: chosenScope(options) }, { json: options.json }),
  );
  command('test <command...>', words.aboutTest)
    .option('--tool <name>', words.testToolOption, 'Bash')
    .option('--field <name>', words.fieldOption)
    // So that `guard test git push -f` needs no quotes.
    .allowUnknownOption()
    .action((line, options) => test(context, line, options));
}

async function list(context: CommandContext, options: Options): Promise<void> {
  const guards = await chosenGuards(context, options);
  const records = await orWarn(context, listHits(context.workspace));
  if (!options.json) return context.print(listingLines(guards, records, context.text).join('\n'));
  context.printJson(
    guards.map((guard) => {
      const { count = 0, recent = [] } = records.find(({ guardId }) => guardId === guard.id) ?? {};
      return { ...guard, scope: scopeOfGuard(guard.id), hits: count, recentHits: recent };
    }),
  );
}

async function add(context: CommandContext, form: GuardForm, options: Options): Promise<void> {
  const { workspace, text } = context;
  // Every `ctx` command loads this file, and only `add` and `test` need the parser and RE2.
  const { checkGuard, spansCommands } = await import('../../engine/guards/authoring/check.ts');
  const { replay } = await import('../../engine/guards/authoring/replay.ts');
  const { place } = whereabouts(workspace);
  const checked = checkGuard(form, place);
  if ('problem' in checked) throw new Error(inUserLanguage(checked.problem));
  const guard = await addGuard(workspace, checked.guard, chosenScope(options));
  if (spansCommands(guard)) context.warn(text.guards.spansCommands);
  const calls = await orWarn(context, listCalls(workspace));
  const called = calls.map((call) => call.tool);
  for (const tool of unfamiliarTools(guard.tool, called)) context.warn(text.guards.unfamiliarTool(tool));
  const replayed = replay(guard, calls, place);
  if (options.json) return context.printJson({ ...guard, scope: chosenScope(options), replay: replayed });
  const { added, approveInInbox, approveWith } = text.guards;
  context.print(added(guard.id, describeCheck(guard, text)));
  context.print(replayLines(replayed, shownReplayHits, text).join('\n'));
  context.print(context.isHosted ? approveInInbox(reviewKey(context.settings)) : approveWith(guard.id));
}

async function starter(context: CommandContext, options: Options & { on?: boolean }): Promise<void> {
  const { addStarter } = await import('../../supervisor/guards/starter.ts');
  const words = context.text.guards;
  const scope = chosenScope(options);
  const guards = await addStarter(context.workspace, scope, { turnsOn: !!options.on, isUsers: !context.isHosted });
  if (options.json) return context.printJson(guards.map((guard) => ({ ...guard, scope })));
  for (const guard of guards) {
    context.print(`${guard.id}. ${guardName(guard)}  (${words.mode(guard.mode)})\n   ${guard.message}`);
  }
  context.print(`\n${words.starterStanding(guards.filter(isOn).length, guards.length, scope)}`);
  if (guards.every(isOn)) return;
  const approval = options.user ? 'starter --user --on' : 'starter --on';
  context.print(context.isHosted ? words.restInInbox(reviewKey(context.settings)) : words.restApproveWith(approval));
}

async function change(context: CommandContext, typedId: string, wanted: GuardChange, options: Options): Promise<void> {
  const id = readGuardId(typedId, chosenScope(options));
  if (id === undefined) throw new Error(inUserLanguage(checkMessages.noSuchGuard(clip(typedId, 40))));
  const result = await changeGuard(context.workspace, id, wanted, !context.isHosted);
  if (options.json) context.printJson(result);
  else context.print(describeChange(wanted, result, context.settings, context.text));
}

async function test(
  context: CommandContext,
  words: string[],
  { tool, field, json, user }: Options & { tool: string; field?: string },
): Promise<void> {
  const { workspace, text } = context;
  const { explain, explanationLines } = await import('../../engine/guards/explain.ts');
  // The user's shell has taken the quotes off separate words, and a message must stay one word.
  const quoted = (word: string) => (/\s/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : word);
  const line = (words.length > 1 ? words.map(quoted) : words).join(' ');
  const trial = { tool: inUsualCase(tool), field, text: line, ...whereabouts(workspace) };
  const explanation = explain(await chosenGuards(context, { user }), trial, text);
  if (json) context.printJson(explanation);
  else context.print(explanationLines(explanation, text).join('\n'));
}

function chosenScope({ user }: Options): Scope {
  return user ? 'user' : 'project';
}

/** Without `--user`, all that apply here. */
async function chosenGuards({ workspace }: CommandContext, { user }: Options) {
  return user ? (await guardsFile(workspace, 'user').read()).guards : listGuards(workspace);
}

/** A broken history file must not keep anyone from their guards. */
function orWarn<Item>(context: CommandContext, history: Promise<Item[]>): Promise<Item[]> {
  return history.catch((error) => {
    context.warn(errorMessage(error));
    return [];
  });
}
